#pragma once

#include "maze/scan.hpp"
#include "picture/scan/tile_ends.hpp"

// From a picture's maze to its routes, which are checked against the picture before they are given.
namespace maze::detail::scan {

/// The maze as tiles with their ends; nothing if it has no square grid. Throws if a wall that is in
/// doubt would change a route.
std::optional<TileMap> settled_tiles(const PictureReading& reading, const Request& request,
                                     Report& report);

/// The routes, on tiles where there are any and otherwise on the pixels.
PictureSolution answer(const PictureReading& reading, const Request& request, Report& report,
                       const Progress& progress);

}  // namespace maze::detail::scan
