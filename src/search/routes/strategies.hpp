#pragma once

#include <optional>

#include "maze/solve.hpp"

// The fast ways to a shortest route through tiles. All but the last give nothing where they do not
// apply, and tests hold each against `plain_search`.
namespace maze::detail {

/// Past this many starts, one search of the whole maze from the goals beats a search for each.
inline constexpr std::size_t few_starts = 8;

/// Waves over the cells of a maze whose posts, on every second row and column, are all walls.
std::optional<Solution> search_lattice(const Grid& grid, Place start,
                                       const Progress& progress = {});

/// A* toward a single goal, for as long as the goal's direction proves a guide.
std::optional<Solution> search_field(const Grid& grid, Place start);

/// Waves over the tiles themselves, for a grid with some wide ground.
std::optional<Solution> search_tile_waves(const Grid& grid, Place start,
                                          const Progress& progress = {});

/// Breadth-first search, for any grid.
Solution search_bytes(const Grid& grid, Place start, const Progress& progress = {});

}  // namespace maze::detail
