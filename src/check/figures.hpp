// The counts that `check` reports: places, dead ends, junctions, loops and jumps.
#pragma once

#include "maze/check.hpp"
#include "search/routes/goal_map.hpp"

namespace maze::detail {

/// The figures that need no route: all but `shortest` and `difficulty`.
Figures measure(const Grid& grid);
Figures measure(const Shape& shape);
Figures measure(const Graph& graph, const GoalMap& map);

}  // namespace maze::detail
