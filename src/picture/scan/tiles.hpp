// Offers pictures to the grid finder: a clean one as it is, and any other once it is straightened.
#pragma once

#include <optional>

#include "picture/grid/clean_reading.hpp"
#include "picture/scan/tile_map.hpp"

namespace maze::detail::scan {

/// A larger PNG is read at a bit a pixel, and holding its colours too would double the time.
inline constexpr double most_pixels_to_check_twice = 4e6;

/// A reading, placed in its picture.
struct CleanTiles : CleanReading {
  cv::Matx33d to_picture = cv::Matx33d::eye();

  [[nodiscard]] TileMap map() const { return {grid, tiling, to_picture}; }
};

/// The grid of a clean, upright picture, with its marks as ends. On a page, the points choose the
/// maze. Throws if the picture is one of ours and says that it cannot be read.
std::optional<CleanTiles> find_clean_tiles(const PictureFile& file,
                                           const std::vector<PicturePoint>& pointed);

/// The square grid of a sheet's maze, without ends. Nothing unless the pixels bear out every tile.
std::optional<TileMap> find_tiles(const Sheet& sheet);

}  // namespace maze::detail::scan
