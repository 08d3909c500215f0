#pragma once

#include "maze/scan.hpp"
#include "picture/scan/tile_ends.hpp"

// From a picture's maze to its routes, which are checked against the picture before they are given.
namespace maze::detail::scan {

/// The routes of the likeliest reading, if the picture bears them out. If it does not, those of the
/// other readings that it does bear out, provided that they agree. The solution has a grid with its
/// ends wherever the maze has one. Without `wants_routes`, a maze without a grid gets no routes.
PictureSolution answer(const PictureFile& file, const Request& request, bool wants_routes,
                       const std::string& name, const Progress& progress);

}  // namespace maze::detail::scan
