#pragma once

#include <optional>
#include <vector>

#include "maze/image.hpp"
#include "search/goal_map.hpp"
#include "search/route_tree.hpp"

namespace maze::detail {

/// The routes and the heat that a picture shows over a maze, in terms of its places.
class RoutesAndHeat {
 public:
  /// Warns if routes are asked for and there is none. Throws if the maze lacks the ends for them.
  RoutesAndHeat(const Layout& layout, const DrawOptions& options);

  [[nodiscard]] const std::vector<Branch>& routes() const { return routes_; }
  [[nodiscard]] bool has_heat() const { return heat_.has_value(); }
  /// How far a place is from a goal, from 0 to 1 for the farthest. Nothing without heat or a route.
  [[nodiscard]] std::optional<double> heat(Place place) const;

 private:
  std::vector<Branch> routes_;
  std::optional<GoalMap> heat_;
};

}  // namespace maze::detail
