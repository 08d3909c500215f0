#pragma once

#include <optional>

#include "picture/scan/clean.hpp"

// Finds where in a picture the maze is, and how large its parts are.
namespace maze::detail::scan {

/// A first look at a maze. All later steps measure in its corridors and walls, never in pixels.
struct Survey {
  Polygon contour;         ///< The longest unbroken edge between its walls and its corridors
  Polygon hull;            ///< The convex hull of that
  double corridor = 0;     ///< The usual width of a corridor
  double wall = 0;         ///< The usual thickness of a wall
  int threshold = 0;       ///< Above this strength, a pixel is plainly a wall
  double unevenness = 1;   ///< How many times wider its wide corridors are than its narrow ones
  bool has_rival = false;  ///< Whether another maze of some size lies elsewhere in the picture
};

/// The largest maze, or the one at `wanted`; nothing if no lines wind enough to be one.
std::optional<Survey> survey_of(const Contrast& contrast, std::optional<cv::Point> wanted);

}  // namespace maze::detail::scan
