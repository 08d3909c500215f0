#pragma once

#include "formats/common/readers.hpp"
#include "formats/symbols/symbol_grid.hpp"

namespace maze::detail {

/// Whether at least two thirds of the outermost tiles are one symbol, and that is no path.
bool has_outer_wall(const SymbolGrid& grid);

/// Whether the open tiles of the border are gaps in a wall, and not a margin or the edge of a
/// field.
bool is_walled_in(const Grid& grid);

/// Whether open ground lies all round a wall with at most two openings, and the ends lead into it.
bool is_walled_within_margin(const Grid& grid, const std::vector<Place>& ends);

/// Whether ground outside an outer wall joins two of its openings. That happens where a mark stands
/// outside the wall, where the wall is no rectangle, and where there is a margin.
bool has_way_round(const Grid& grid);

/// The maze with walls in place of such ground. Blanks there are never paths. Ground with a symbol
/// of its own is closed where an end is at an opening or a shortest route would use it, but not
/// where an end lies out in it, as in a field with a house. Throws if it could be either.
Grid with_outside_closed(const ReadContext& in, const Grid& grid, const SymbolGrid& symbols);

}  // namespace maze::detail
