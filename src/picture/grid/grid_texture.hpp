// Tells a map of tiles from the pixels of a drawing. Both are grids of dark and light, but a
// drawing is made of lines of one thickness, and a cave or a game's map is not.
#pragma once

#include <vector>

#include "maze/grid.hpp"

namespace maze::detail {

/// What a sample of a grid's rows and columns shows.
class GridTexture {
 public:
  explicit GridTexture(const Grid& grid);

  /// Whether so many open tiles are shut in that they can only be a pattern.
  [[nodiscard]] bool is_dithered() const;
  /// Whether the walls are lines of one thickness between wide spaces.
  [[nodiscard]] bool has_dark_lines() const;
  /// The same for the open tiles, which may then be the walls of a drawing on a dark ground.
  [[nodiscard]] bool has_light_lines() const;
  /// Whether edges slant or bend, in a grid that is large enough to draw such a maze on.
  [[nodiscard]] bool is_curved() const;
  /// Whether much of the floor is wider than a passage, and than its own narrow parts.
  [[nodiscard]] bool has_rooms() const;

 private:
  void add_line(Position first, Direction along, Direction aside);

  const Grid& grid_;
  std::vector<int> wall_runs_;  ///< Their lengths, in order
  std::vector<int> open_runs_;
  std::vector<int> open_widths_;  ///< Through some open tiles, the shorter of the two runs
  double open_tiles_ = 0;
  double shut_in_ = 0;
  double edges_ = 0;
  double shifted_edges_ = 0;  ///< Those that are elsewhere in the next line
};

/// Whether the border is mostly wall, and is no frame with a clear way round inside it.
bool has_outer_wall(const Grid& grid);

}  // namespace maze::detail
