// The last word on a route, whichever way the picture was read. It looks only at the original
// pixels along the route, and shares no mask or threshold with the steps that found it.
#pragma once

#include "picture/decode/loaders/picture_file.hpp"

namespace maze::detail::scan {

struct RouteToCheck {
  std::vector<PicturePoint> line;
  double corridor;                 ///< Its width
  bool is_on_ruled_board = false;  ///< It is meant to cross a line from each square to the next
  bool has_no_outer_wall = false;  ///< So the maze has no outside
};

/// Why the picture does not bear out a route; nothing if it does. `pointed` are the ends that the
/// user gave, before they were moved.
std::optional<std::string> fault_in_route(const Bitmap& bitmap, const RouteToCheck& route,
                                          const std::vector<PicturePoint>& pointed);

}  // namespace maze::detail::scan
