#pragma once

#include "formats/readers.hpp"
#include "formats/symbol_grid.hpp"

namespace maze::detail {

/// Whether at least two thirds of the outermost tiles are one symbol, and that is no path.
bool has_outer_wall(const SymbolGrid& grid);

/// The maze with walls in place of the blanks outside its outer wall, if they would be a way from
/// one of its openings to another. That happens where a mark stands outside the wall, or the wall
/// is no rectangle.
Grid with_outside_closed(const Reading& reading, const Grid& grid, const SymbolGrid& symbols);

}  // namespace maze::detail
