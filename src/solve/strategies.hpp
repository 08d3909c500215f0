#pragma once

#include <optional>

#include "maze/solve.hpp"

// The fast ways to a shortest route through tiles, from a start that is not a goal. Each gives
// nothing where it does not apply, and tests hold each against `plain_search`.
namespace maze::detail {

/// Waves over the cells of a maze whose posts, on every second row and column, are all walls.
std::optional<Solution> search_lattice(const Grid& grid, Place start,
                                       const Progress& progress = {});

/// A* toward a single goal. It gives up after visiting `budget` tiles.
std::optional<Solution> search_field(const Grid& grid, Place start, std::size_t budget);

/// The visits after which A* has shown that the goal's direction is no guide here.
std::size_t field_budget(const Grid& grid);

/// Waves over the tiles themselves, for any grid that is not too thin to fill their blocks.
std::optional<Solution> search_tile_waves(const Grid& grid, Place start,
                                          const Progress& progress = {});

}  // namespace maze::detail
