#pragma once

#include <optional>

#include "picture/scan/outline.hpp"

// Undoes the tilt and the perspective of a four-sided maze.
namespace maze::detail::scan {

struct Straightened {
  Mask walls;        ///< Upright, with the outer wall at the edges
  cv::Matx33d back;  ///< From these pixels to those of the outline
};

/// A convex polygon with any corner restored that is cut off, if it is nearly four-sided.
Polygon with_whole_corners(const Polygon& hull);

/// Nothing unless the outline has four straight sides.
std::optional<Straightened> straighten(const Outline& outline, const Survey& survey);

/// A picture in which a maze is seen from the front, with a margin round it.
struct FacingView {
  cv::Size size;
  cv::Matx33d back;  ///< From its pixels to those of the outline
  cv::Rect maze;
};

/// Nothing unless the maze has four straight sides and is seen at a steep angle.
std::optional<FacingView> facing_view(const Outline& outline, const Survey& survey);

}  // namespace maze::detail::scan
