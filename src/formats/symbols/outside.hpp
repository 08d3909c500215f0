#pragma once

#include <vector>

#include "base/bits.hpp"
#include "maze/geometry.hpp"
#include "maze/grid.hpp"

namespace maze::detail {

/// The tiles that have the edge in sight both along their row and along their column, and reach
/// it over such tiles; and the rim that they and the edge leave.
///
///     . . # # #      . outside
///     . . #   #
///     # # #   #
class Outside {
 public:
  /// The grid must outlive this. Only the tiles between the edge and the first walls are looked at.
  explicit Outside(const Grid& grid);

  [[nodiscard]] bool has(Place tile) const { return tiles_[tile]; }
  [[nodiscard]] bool has(Position at) const { return grid_.contains(at) && has(grid_.place(at)); }

  /// Whether the rim is a wall with few openings.
  [[nodiscard]] bool is_walled_off() const;
  /// The open tiles of the rim, in reading order.
  [[nodiscard]] const std::vector<Place>& openings() const { return openings_; }
  /// Whether there is a way through the outside from one opening in an outer wall to another. A
  /// corridor that only takes the place of a corner of the wall is no such way, and a barrier with
  /// nothing inside it is no outer wall.
  [[nodiscard]] bool leads_round() const;
  /// The tiles from a mark straight to an opening. Empty if there is no such line.
  [[nodiscard]] std::vector<Place> way_in(Place mark) const;

 private:
  void find_rim();
  [[nodiscard]] bool encloses_ground() const;
  [[nodiscard]] std::size_t openings_from(Place first, Bits& seen) const;

  const Grid& grid_;
  Bits tiles_;
  Bounds walls_;
  std::size_t rim_ = 0;
  std::vector<Place> openings_;
};

/// Whether a corner is open, without which nothing is outside.
bool has_open_corner(const Grid& grid);

}  // namespace maze::detail
