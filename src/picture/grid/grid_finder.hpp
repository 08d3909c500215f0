// Lists the grids that might lie under a picture's walls. They are only guesses from where the
// edges heap up, and `read_tiles` has yet to check them against the pixels.
#pragma once

#include <vector>

#include "picture/grid/ink.hpp"

namespace maze::detail {

/// The pixels at which tiles begin along one axis, and after them the end of the last tile.
using Cuts = std::vector<int>;

inline int width_of(const Cuts& cuts, int tile) {
  const auto index = std::min(static_cast<std::size_t>(tile), cuts.size() - 2);
  return cuts[index + 1] - cuts[index];
}

/// The pixel in the middle of a tile.
inline int middle_of(const Cuts& cuts, int tile) {
  return (cuts[static_cast<std::size_t>(tile)] + cuts[static_cast<std::size_t>(tile) + 1] - 1) / 2;
}

/// The tile that holds a pixel, or the nearest one.
inline int tile_at(const Cuts& cuts, int pixel) {
  return static_cast<int>(std::upper_bound(cuts.begin() + 1, cuts.end() - 1, pixel) -
                          cuts.begin()) -
         1;
}

/// How a picture divides into tiles.
struct Tiling {
  Cuts across;
  Cuts down;
  bool thin_walls = false;  ///< Even rows and columns are lines between much wider cells

  friend bool operator==(const Tiling&, const Tiling&) = default;

  /// In tiles.
  [[nodiscard]] Size size() const {
    return {static_cast<int>(across.size()) - 1, static_cast<int>(down.size()) - 1};
  }
  /// In pixels.
  [[nodiscard]] Size extent() const {
    return {across.back() - across.front(), down.back() - down.front()};
  }
  [[nodiscard]] bool is_per_pixel() const { return size() == extent(); }
  [[nodiscard]] Position centre(Position tile) const {
    return {middle_of(down, tile.row), middle_of(across, tile.column)};
  }
};

/// The tilings of an upright picture, the likeliest first: a lattice of walls and paths, and then
/// square tiles. The last has a tile for each pixel. In a `smoothed` picture, edges may wobble.
/// `walls` must not be empty.
std::vector<Tiling> upright_tilings(const PixelSet& walls, bool smoothed);

/// A tile for each pixel of a rectangle.
Tiling pixel_tiling(Position corner, Size size);

/// The same as `upright_tilings` for a photo that has been straightened and cut to its outer wall,
/// without the last.
std::vector<Tiling> ragged_tilings(const PixelSet& walls, double corridor);

/// The mean thickness of the walls, in pixels, and the length of their outline.
struct WallMeasures {
  double thickness;
  double outline;
};
WallMeasures measure_walls(const PixelSet& walls);

}  // namespace maze::detail
