// The routes of one reading of a picture, checked against its pixels.
#pragma once

#include "picture/scan/tile_ends.hpp"

namespace maze::detail::scan {

/// The refusal of a reading that another reading may put right.
struct Contradicted : UnclearPicture {
  Contradicted(const UnclearPicture& refusal, const PictureRoute& route) : UnclearPicture(refusal) {
    if (!route.pixels.empty()) ends = {route.pixels.front(), route.pixels.back()};
  }

  std::optional<std::array<PicturePoint, 2>> ends;  ///< Of the route that failed
};

/// Throws `Contradicted` if the check fails, and another `Error` if the ends or the walls are in
/// doubt.
PictureSolution solution_of(const PictureReading& reading, const PictureFile& file,
                            const Request& request, const std::vector<PicturePoint>& pointed,
                            bool wants_routes, const Progress& progress);

}  // namespace maze::detail::scan
