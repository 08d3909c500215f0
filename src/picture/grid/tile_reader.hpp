// Reads the tiles of a tiling, and refuses a tiling that does not explain the pixels.
#pragma once

#include <climits>
#include <optional>

#include "maze/grid.hpp"
#include "picture/grid/grid_finder.hpp"

namespace maze::detail {

/// How far a picture may differ from its grid.
struct Tolerance {
  int blur;  ///< Pixels beside each edge that are not looked at; at most a quarter of a tile
  double least_wall;  ///< The share of a wall tile that must have ink
  double most_open;   ///< The share of an open tile that may
  int blemishes;      ///< How many cells may have something in them
};

/// A photo has frayed walls, and may have an S and an E in its cells.
inline constexpr Tolerance ragged_tolerance{INT_MAX, 0.75, 0.1, 2};

/// In a clean picture, only smoothing may round the corners of a tile.
constexpr Tolerance clean_tolerance(int blur) {
  return blur > 0 ? Tolerance{blur, 0.9, 0.1, 0} : Tolerance{0, 1, 0, 0};
}

/// The tiles, without ends. Nothing if one is neither plainly a wall nor plainly open.
std::optional<Grid> read_tiles(const PixelSet& walls, const Tiling& tiling,
                               const Tolerance& tolerance);

/// What lies on the tiles that are taken to be open, from the best to the worst.
enum class Floor : std::uint8_t {
  clear,    ///< Nothing but marks, light colours and routes
  shaded,   ///< Some whole tiles are light grey
  blocked,  ///< A line or a colour that may be a wall
};

/// `tinted` says that light colours may cover all the floor, as our own heat maps do.
Floor inspect_floor(const Ink& ink, const Tiling& tiling, const Grid& grid, int blur, bool tinted);

}  // namespace maze::detail
