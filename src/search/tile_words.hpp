// Reads the tiles of a grid a word at a time.
#pragma once

#include "base/bits.hpp"
#include "maze/grid.hpp"

namespace maze::detail {

/// The 64 tiles of a row from a position on, with walls for those past the right or bottom edge.
inline Word tiles_from(const Grid& grid, Position at) {
  if (at.row >= grid.rows() || at.column >= grid.columns()) return 0;
  return bits_at(grid.words(), grid.place(at)) &
         low_bits(static_cast<std::size_t>(grid.columns() - at.column));
}

}  // namespace maze::detail
