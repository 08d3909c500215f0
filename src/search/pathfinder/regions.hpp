// Connected components that stay correct as tiles open and close.
#pragma once

#include <array>
#include <vector>

#include "search/pathfinder/bit_rows.hpp"

namespace maze::detail {

/// Knows which open tiles are connected, through edits. A diagonal needs the tiles beside it, so
/// the answer is the same for four ways and eight.
///
/// The map is halved again and again, down to boxes of 32x32. Each box knows only which tiles of
/// its border are connected inside it. So an edit redoes the borders of the boxes around one tile,
/// whose sum is a few times the side of the map, and often only the smallest of them.
class Regions {
 public:
  explicit Regions(const BitRows& open);

  /// To be called when a tile has been opened or closed.
  void update(const BitRows& open, Position at);
  /// Both tiles must be open.
  [[nodiscard]] bool connected(const BitRows& open, Position a, Position b) const;

 private:
  /// A component of a box is a set of tiles that are connected inside it. Those that reach its
  /// border are numbered from 1, in the order in which they do.
  using Component = std::uint32_t;
  /// By direction, the component at each tile of a side, or 0. A side on the map's edge is empty.
  using Border = std::array<std::vector<Component>, 4>;

  struct Box {
    Position corner;
    Size size;
    std::uint32_t parent = 0;
    std::array<std::uint32_t, 2> halves{};  // 0 in the smallest boxes
    Border border{};
    Component components = 0;
    /// What each component belongs to in the parent: a component, or past those, a region that ends
    /// there.
    std::vector<Component> above{};
  };

  class Flood;

  void split(const BitRows& open, std::uint32_t index);
  static void label_border(const BitRows& open, Box& box);
  void merge(Box& box);
  [[nodiscard]] std::uint32_t smallest_box(Position at) const;
  [[nodiscard]] std::pair<std::uint32_t, Component> region_of(std::uint32_t box,
                                                              Component component) const;

  std::vector<Box> boxes_;  // the whole map first
};

}  // namespace maze::detail
