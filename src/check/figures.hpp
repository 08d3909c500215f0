#pragma once

#include "maze/check.hpp"
#include "search/routes/goal_map.hpp"

namespace maze::detail {

/// The figures that the shape of a maze gives: all but `shortest` and `difficulty`.
Figures measure(const Grid& grid);
Figures measure(const Shape& shape);
Figures measure(const Graph& graph, const GoalMap& map);

}  // namespace maze::detail
