#pragma once

#include <optional>

#include "picture/scan/outline.hpp"

// Routes on the pixels of a maze that has no grid.
namespace maze::detail::scan {

struct PixelRoute {
  Polygon line;
  /// Where the route has to squeeze through what may be a crack in a wall, if anywhere.
  std::optional<cv::Point> crack;
};

/// The shortest way down the middle of the corridors, from a pixel of the floor to the nearest of
/// the goals. It takes a crack only where there is no other way.
std::optional<PixelRoute> route_on_floor(const Outline& outline, double corridor, cv::Point from,
                                         const std::vector<cv::Point>& goals);

}  // namespace maze::detail::scan
