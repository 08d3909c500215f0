// The rectangle of square cells that `M1` mazes are carved in.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/geometry.hpp"
#include "maze/grid.hpp"

namespace maze::detail::m1 {

/// A rectangle of cells and the passages between them, while it is being carved.
///
/// There is a byte for each cell, inside a frame of guard cells, so that no step needs a check of
/// bounds. One column of guards serves as both the left and the right side:
///
///     g g g g
///     c c c g
///     c c c g
///     g g g g
class Cells {
 public:
  using Index = std::uint32_t;
  static constexpr std::uint8_t open_east = 1;
  static constexpr std::uint8_t open_south = 2;

  explicit Cells(Size size)
      : size_(size),
        stride_(static_cast<Index>(size.width) + 1),
        steps_{0 - stride_, 1, stride_, ~Index{0}},
        bytes_(std::size_t{stride_} * static_cast<std::size_t>(size.height + 2) + 8) {}

  [[nodiscard]] Size size() const { return size_; }
  /// More than any index.
  [[nodiscard]] std::size_t capacity() const { return bytes_.size(); }
  [[nodiscard]] Index stride() const { return stride_; }
  [[nodiscard]] Index index(Position at) const {
    return static_cast<Index>(at.row + 1) * stride_ + static_cast<Index>(at.column);
  }
  /// What to add to an index, modulo 2^32, for each direction.
  [[nodiscard]] const std::array<Index, 4>& steps() const { return steps_; }
  /// The `open_` bits of each cell.
  [[nodiscard]] std::uint8_t* bytes() { return bytes_.data(); }

  [[nodiscard]] bool is_open(Position at, Direction direction) const {
    return (bytes_[owner(index(at), direction)] & bit_of(direction)) != 0;
  }
  void open(Position at, Direction direction) {
    bytes_[owner(index(at), direction)] |= bit_of(direction);
  }
  void close(Position at, Direction direction) {
    bytes_[owner(index(at), direction)] &= static_cast<std::uint8_t>(~bit_of(direction));
  }
  [[nodiscard]] int exit_count(Position at) const;

  /// Calls `visit(position)` for every cell in reading order.
  void for_each(auto&& visit) const {
    for (int row = 0; row < size_.height; ++row) {
      for (int column = 0; column < size_.width; ++column) visit(Position{row, column});
    }
  }

  /// The cells and their walls as tiles, without ends.
  [[nodiscard]] Grid to_grid() const;

 private:
  [[nodiscard]] Index owner(Index cell, Direction direction) const {
    return direction == Direction::north || direction == Direction::west
               ? cell + steps_[index_of(direction)]
               : cell;
  }
  static std::uint8_t bit_of(Direction direction) {
    return index_of(direction) % 2 == 1 ? open_east : open_south;
  }

  Size size_;
  Index stride_;
  std::array<Index, 4> steps_;
  std::vector<std::uint8_t> bytes_;  // with 8 spare, so that any cell can begin a wide load
};

}  // namespace maze::detail::m1
