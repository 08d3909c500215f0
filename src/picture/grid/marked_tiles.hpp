// Finds the tiles that green or red marks in a clean picture.
#pragma once

#include "picture/grid/clean_reading.hpp"

namespace maze::detail {

/// The tiles that one colour marks.
struct MarkedTiles {
  std::vector<Place> tiles;
  bool wide = false;     ///< Some patch covers many tiles
  bool outside = false;  ///< Some of the colour lies outside the grid
};

/// A mark is the tiles whose centres it covers. One that covers no centre, being small or outside
/// the border, is the open tile that it is most on.
MarkedTiles marked_tiles(const PixelSet& colour, const CleanReading& reading);

}  // namespace maze::detail
