#pragma once

#include <array>
#include <vector>

#include "search/pathfinder/bit_rows.hpp"

namespace maze::detail {

/// Knows which open tiles are connected, through edits. A diagonal needs the tiles beside it, so
/// the answer is the same for four ways and eight.
///
/// The map is halved again and again, down to boxes of 32x32. Each box knows only which tiles of
/// its rim are connected inside it. So an edit redoes the rims of the boxes around one tile, whose
/// sum is a few times the side of the map, and often only the smallest of them.
class Regions {
 public:
  explicit Regions(const BitRows& open);

  /// To be called when a tile has been opened or closed.
  void update(const BitRows& open, Position at);
  /// Both tiles must be open.
  [[nodiscard]] bool connected(const BitRows& open, Position a, Position b) const;

 private:
  /// A part of a box is a set of tiles that are connected inside it. Those that reach its rim are
  /// numbered from 1, in the order in which they do.
  using Part = std::uint32_t;
  /// By direction, the part at each tile of a side, or 0. A side on the map's edge is empty.
  using Rim = std::array<std::vector<Part>, 4>;

  struct Box {
    Position corner;
    Size size;
    std::uint32_t parent = 0;
    std::array<std::uint32_t, 2> halves{};  // 0 in the smallest boxes
    Rim rim{};
    Part parts = 0;
    /// What each part belongs to in the parent: a part, or past those, a region that ends there.
    std::vector<Part> above{};
  };

  class Flood;

  void split(const BitRows& open, std::uint32_t index);
  static void survey(const BitRows& open, Box& box);
  void merge(Box& box);
  [[nodiscard]] std::uint32_t smallest_box(Position at) const;
  [[nodiscard]] std::pair<std::uint32_t, Part> region_of(std::uint32_t box, Part part) const;

  std::vector<Box> boxes_;  // the whole map first
};

}  // namespace maze::detail
