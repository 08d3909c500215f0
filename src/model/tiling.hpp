#pragma once

#include <span>

#include "model/point.hpp"

namespace maze::detail {

/// A way to divide the whole plane into cells, which are known by row and column. To add one,
/// define it in a file of its own and name it in `tiling.cpp`.
///
/// `M2` IDs depend on the order of the tilings, on `around` and on the centres of those that have
/// a `pitch`, so these must never change.
struct ShapeTiling {
  /// The cell beyond each side, by `index_of(direction)`, or `nowhere` if there is no such side.
  using Around = std::array<Position, 8>;
  static constexpr Position nowhere{-2, -2};

  std::string_view name;
  Around (*around)(Position cell);
  Point (*centre)(Position cell);
  /// One side of a cell, running clockwise. Its `beside` is left out.
  Shape::Side (*side)(Position cell, Direction direction);
  /// For cells in rows: the distances between columns and between rows, in thousandths. Centres
  /// lie on whole thousandths too, so that a mask takes the same cells on every machine.
  Size pitch{};
  /// After how many columns and rows the pattern repeats.
  Size period{1, 1};
  /// For cells in rings around a goal, and otherwise null: how many a ring has.
  int (*ring_length)(int ring) = nullptr;
  /// Whether a passage may go under a cell.
  bool weaves = false;
  /// From this cell up to which column, in a row of `length`, every second cell has its neighbours
  /// in the same ways and as far off in reading order. Generating skips those.
  int (*alike_until)(Position cell, int length) = [](Position cell, int length) {
    return cell.column == 0 ? 1 : length - 1;
  };

  /// Whether there is such a cell, and it is not absurdly far out.
  [[nodiscard]] bool holds(Position cell) const;
};

/// Every tiling. An ID holds an index into this.
std::span<const ShapeTiling* const> all_tilings();

/// Throws an `Error` that lists the names, if none has this one.
const ShapeTiling& tiling_named(std::string_view name);

/// A point from whole thousandths. Cells that share a corner then agree on it exactly.
inline Point from_thousandths(std::int64_t x, std::int64_t y) {
  return {static_cast<double>(x) / 1000, static_cast<double>(y) / 1000};
}

}  // namespace maze::detail
