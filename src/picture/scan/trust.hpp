#pragma once

#include "picture/scan/tiles.hpp"

// Chooses between the grid of a clean picture and what a closer look has found.
namespace maze::detail::scan {

/// Whether a grid that is not certain stands. `names_tiles` says that the ends were given as tiles.
bool is_better_than(const CleanTiles& clean, const Sheet& sheet, bool names_tiles);

}  // namespace maze::detail::scan
