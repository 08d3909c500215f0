// How much one reading of a grid looks like a maze.
#pragma once

#include "maze/grid.hpp"

namespace maze::detail {

class Appearance {
 public:
  /// `chosen` are the caller's ends. The maze must outlive this. Floods stop after `most_tiles`.
  Appearance(const Grid& maze, const std::vector<Place>& chosen, std::size_t open_tiles,
             std::size_t most_tiles);

  /// `is_usual` says that the wall is a symbol that usually is one.
  [[nodiscard]] int points_for_outer_wall(bool is_usual) const;
  [[nodiscard]] int points_for_connection() const;

 private:
  void measure_border();
  void flood_from_ends(std::size_t enough);

  const Grid& maze_;
  std::size_t open_tiles_;
  std::vector<Place> ends_;  // the starts first; where ends are missing, gaps stand for them
  bool has_end_on_wall_ = false;
  std::size_t border_ = 0;
  std::size_t border_walls_ = 0;
  std::size_t gaps_ = 0;  // open tiles of the border that are no marked or chosen end
  bool has_idle_gaps_ = false;
  bool is_framed_ = false;
  bool has_route_ = false;
  double reach_ = 0;  // the share of the open tiles that can be reached from the ends
  bool has_wall_in_margin_ = false;
};

}  // namespace maze::detail
