#pragma once

#include <string>
#include <vector>

#include "maze/diagnostic.hpp"
#include "picture/decode/ink.hpp"

namespace maze::detail {

/// The pixels at which tiles begin along one axis, and after them the end of the last tile.
using Cuts = std::vector<int>;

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
  std::vector<std::string> notes;
  bool regular = true;  ///< If not, no grid was found and each pixel is a tile
};

/// The refusal of a sound picture that is no clean drawing of a grid.
class NotCleanError : public Error {
 public:
  using Error::Error;
};

/// Finds the margin and the scale from the edges between dark and light. In order of preference:
/// thin walls between wide paths, square tiles of any size, and a tile for each pixel.
Tiling find_tiling(const Ink& ink);

}  // namespace maze::detail
