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

/// When A* gives up, having shown that the goal's direction is no guide.
struct Patience {
  std::size_t visits;
  std::size_t detour;  ///< Moves beyond the straight distance

  static Patience usual(const Grid& grid);
};

/// A* toward a single goal.
std::optional<Solution> search_field(const Grid& grid, Place start, Patience patience);

/// Waves over the tiles themselves, for a grid with some wide ground.
std::optional<Solution> search_tile_waves(const Grid& grid, Place start,
                                          const Progress& progress = {});

/// Breadth-first search, for any grid.
Solution search_bytes(const Grid& grid, Place start, const Progress& progress = {});

}  // namespace maze::detail
