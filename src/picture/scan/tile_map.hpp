// Converts between the tiles of a grid and the pixels of the picture that shows it.
#pragma once

#include <optional>

#include "maze/grid.hpp"
#include "picture/grid/grid_finder.hpp"
#include "picture/scan/sheet.hpp"

namespace maze::detail::scan {

/// A grid, and where its tiles lie in a picture.
struct TileMap {
  Grid grid;
  Tiling tiling;
  cv::Matx33d to_picture = cv::Matx33d::eye();  ///< From the pixels that `tiling` cuts up

  [[nodiscard]] PicturePoint centre(Position tile) const;
  /// The tile that holds a point of the picture, or the nearest one.
  [[nodiscard]] Position tile_under(cv::Point2d point) const;
  /// The width of a corridor, in the picture's pixels.
  [[nodiscard]] double corridor_width() const;
  [[nodiscard]] bool on_border(Position tile) const;
  /// The open tile at a point or beside it. From outside the grid, or if `gap` is set, only a gap
  /// in the border will do.
  [[nodiscard]] std::optional<Place> open_tile_near(cv::Point2d point, bool gap = false) const;
  /// The ends and the turns of a route.
  [[nodiscard]] std::vector<PicturePoint> polyline(Place from, const Route& route) const;
};

}  // namespace maze::detail::scan
