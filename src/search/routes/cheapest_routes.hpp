// Solving a maze with diagonal moves or with costs.
#pragma once

#include "maze/pathfinder.hpp"
#include "maze/solve.hpp"
#include "search/routes/route_tree.hpp"

// A maze's own starts and goals, under the moves and costs of a pathfinder. Each of these throws
// unless the maze is of tiles, and of the pathfinder's size.
namespace maze::detail {

/// As `solve` does.
std::vector<Solution> cheapest_routes(const Layout& layout, const Pathfinder& map, bool routes);

/// As `route_tree` does, of the very routes that `cheapest_routes` gives.
std::vector<Branch> cheapest_tree(const Layout& layout, const Pathfinder& map);

}  // namespace maze::detail
