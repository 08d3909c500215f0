// The fast searches that `solve` chooses from for tiles. All but the last give nothing where they
// do not apply. Tests compare each with `plain_search`.
#pragma once

#include <optional>

#include "maze/solve.hpp"

namespace maze::detail {

/// Past this many starts, one search of the whole maze from the goals beats a search for each.
inline constexpr std::size_t few_starts = 8;

/// `Waves` over the cells of a maze whose posts, on every second row and column, are all walls.
std::optional<Solution> search_lattice(const Grid& grid, Place start,
                                       const Progress& progress = {});

/// A* toward a single goal, which gives up when the distance to the goal proves a poor estimate.
std::optional<Solution> search_astar(const Grid& grid, Place start);

/// `Waves` over the tiles themselves, for a grid with some open areas.
std::optional<Solution> search_tile_waves(const Grid& grid, Place start,
                                          const Progress& progress = {});

/// Breadth-first search, for any grid.
Solution search_bytes(const Grid& grid, Place start, const Progress& progress = {});

}  // namespace maze::detail
