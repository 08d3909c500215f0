// Recognises a weave, whose passages cross over and under each other. Read as a flat maze, its
// tunnels would be dead ends, and the route too long or missing.
#pragma once

#include "picture/scan/sheet.hpp"
#include "picture/scan/tile_map.hpp"

namespace maze::detail::scan {

/// The usual way to draw one.
bool has_crossing_tubes(const Sheet& sheet);

bool is_weave(const Sheet& sheet);
bool is_weave(const TileMap& map);

}  // namespace maze::detail::scan
