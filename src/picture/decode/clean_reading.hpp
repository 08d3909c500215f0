#pragma once

#include "maze/document.hpp"
#include "picture/decode/grid_finder.hpp"

namespace maze::detail {

/// A picture read as a clean, upright drawing of a grid, and the evidence that it is one.
struct CleanReading {
  ScannedPicture picture;
  Tiling tiling;
  bool stated = false;      ///< It is one of our own, and says what its grid is
  bool soft = false;        ///< It has shades between those of its walls and its paper
  bool wide_marks = false;  ///< Some patch of green or red covers many tiles
};

/// Throws `NotCleanError` if the picture cannot be one.
CleanReading read_clean(const PngFile& file);
CleanReading read_clean(const PixelSource& pixels);

}  // namespace maze::detail
