// The cells of any tiling while a shape is carved in them.
#pragma once

#include <array>
#include <bit>
#include <vector>

#include "maze/random.hpp"
#include "model/tiling.hpp"

namespace maze::detail::m2 {

/// A set of directions, with a bit for each `index_of(direction)`.
using DirectionSet = unsigned;

/// Calls `visit(way)` with the index of each direction in a set.
void for_each_way(DirectionSet ways, auto&& visit) {
  for (; ways != 0; ways &= ways - 1) visit(static_cast<unsigned>(std::countr_zero(ways)));
}

/// One of a set that is not empty, each as likely as another.
inline unsigned pick_way(DirectionSet ways, Random& random) {
  struct Listed {
    std::uint32_t count;
    std::uint32_t ways;  // in four bits each, from the lowest: the set {1, 4, 6} is 0x641
  };
  static constexpr auto lists = [] {
    std::array<Listed, 256> all{};
    for (unsigned set = 0; set < all.size(); ++set) {
      for (unsigned way = 0; way < 8; ++way) {
        if ((set >> way & 1U) != 0) all[set].ways |= way << 4 * all[set].count++;
      }
    }
    return all;
  }();
  return lists[ways].ways >> 4 * random.below(lists[ways].count) & 7U;
}

/// Cells in reading order, the passages that they could have, and those that are carved so far.
class Mesh {
 public:
  /// What to add to a cell's index to get its neighbour's, for each way; 0 where there is none.
  using Offsets = std::array<Place, 8>;

  /// Every cell of `size` columns and rows, or within that many rings.
  static Mesh of(const ShapeTiling& tiling, Size size);

  [[nodiscard]] Place count() const { return static_cast<Place>(cells.size()); }
  [[nodiscard]] const Offsets& offsets(Place cell) const { return patterns_[pattern_of_[cell]]; }
  /// The neighbour one way, or the cell itself if there is none.
  [[nodiscard]] Place beside(Place cell, unsigned way) const { return cell + offsets(cell)[way]; }
  /// Gives a cell another neighbour; itself, for none.
  void set_beside(Place cell, unsigned way, Place neighbour);

  /// The ways in which a cell has a neighbour.
  [[nodiscard]] DirectionSet ways(Place cell) const {
    DirectionSet found = 0;
    for (unsigned way = 0; way < 8; ++way) found |= DirectionSet{offsets(cell)[way] != 0} << way;
    return found;
  }

  /// Opens a passage in both directions, and returns the cell that it leads to.
  Place join(Place from, unsigned way) {
    const Place to = beside(from, way);
    unsigned back = way ^ 2U;
    while (beside(to, back) != from) back = (back + 1) % 8;
    open[from] |= static_cast<std::uint8_t>(1U << way);
    open[to] |= static_cast<std::uint8_t>(1U << back);
    return to;
  }

  /// Only the cells that are `wanted`. Nothing may be carved yet.
  [[nodiscard]] Mesh part(const std::vector<bool>& wanted) const;

  Shape to_shape(const ShapeTiling& tiling) &&;

  std::vector<Position> cells;
  std::vector<std::uint8_t> open;  ///< `DirectionSet`

 private:
  void add(const Offsets& offsets);
  void repeat_last_two(std::size_t count);

  // Most cells share their offsets with many others. Carving wanders all over the mesh,
  // and is several times quicker when that fits in the processor's cache.
  std::vector<Offsets> patterns_;
  std::vector<std::uint32_t> pattern_of_;
  std::array<std::uint32_t, 256> recent_{};  // patterns, by a hash
};

/// A cell's centre in whole thousandths, for a tiling in rows.
struct ExactPoint {
  std::int64_t x;
  std::int64_t y;
};

ExactPoint exact_centre(const ShapeTiling& tiling, Position cell);

}  // namespace maze::detail::m2
