// What the edge of a lattice says: whether it is an outer wall, an outline with bays, or no wall.
#pragma once

#include <optional>

#include "maze/grid.hpp"
#include "picture/grid/grid_finder.hpp"

namespace maze::detail {

/// Whether the outer wall of a lattice is open for more than a cell, as at a bay in its outline.
bool has_bay(const Grid& grid);

/// Whether several walls of a lattice end freely at its edge. In an outline of any shape, none
/// does.
bool walls_end_at_edge(const Grid& grid, const Tiling& tiling);

/// A lattice without an outer wall has a row of cells beyond its last line, if a mark lies there.
std::optional<Tiling> out_to_marks(const Grid& grid, Tiling tiling, const Ink& ink);

}  // namespace maze::detail
