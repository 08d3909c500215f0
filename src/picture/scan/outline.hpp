#pragma once

#include <optional>

#include "picture/scan/survey.hpp"

// Parts a maze from what is around it, and finds the gaps in its outer wall.
namespace maze::detail::scan {

/// A passage under this share of a corridor's width is taken for a crack in a wall.
inline constexpr double narrowest_passage = 0.36;

struct Outline {
  Mask walls;                   ///< The maze's own, without captions, arrows and frames
  Mask inside;                  ///< Everything up to the outer wall, and across its gaps
  Mask floor;                   ///< Where a route may go
  cv::Mat1f clearance;          ///< The distance to the nearest wall
  std::vector<cv::Point> gaps;  ///< In reading order
  double open_share = 0;        ///< How much of the way round the maze has no wall
  double whole_share = 0;       ///< How much of the floor hangs together

  [[nodiscard]] bool is_walled() const { return open_share < 0.15; }
};

/// Nothing if the ink encloses no floor.
std::optional<Outline> find_outline(const Mask& ink, const Survey& survey);

/// Letters, icons and clouds have lines too, but no even corridors that wind and hang together.
bool looks_like_a_maze(const Outline& outline, const Survey& survey);

}  // namespace maze::detail::scan
