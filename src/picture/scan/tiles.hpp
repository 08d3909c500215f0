#pragma once

#include <optional>

#include "picture/scan/tile_map.hpp"

namespace maze::detail::scan {

/// The square grid of a sheet's maze, without ends. Nothing unless the pixels bear out every tile.
std::optional<TileMap> find_tiles(const Sheet& sheet);

}  // namespace maze::detail::scan
