// The last word on a route, whichever way the picture was read. It looks only at the original
// pixels along the route, and shares no mask or threshold with the steps that found it.
#pragma once

#include "picture/decode/loaders/picture_file.hpp"

namespace maze::detail::scan {

/// Why the picture does not bear out a route; nothing if it does. `pointed` are the ends that the
/// user gave, before they were moved.
std::optional<std::string> fault_in_route(const Bitmap& bitmap,
                                          const std::vector<PicturePoint>& route, double corridor,
                                          const std::vector<PicturePoint>& pointed);

}  // namespace maze::detail::scan
