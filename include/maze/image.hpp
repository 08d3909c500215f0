#pragma once

#include <iosfwd>

#include "maze/load.hpp"

// Pictures. This header belongs to the optional `maze::image` library.
namespace maze {

/// Finds the grid of tiles in a PNG of a maze. Pass it as `LoadOptions::png_reader`.
ScannedPicture read_png(std::istream& in);

}  // namespace maze
