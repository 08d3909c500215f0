#pragma once

#include <optional>
#include <vector>

#include "maze/drawing.hpp"
#include "maze/pathfinder.hpp"
#include "search/routes/goal_map.hpp"
#include "search/routes/route_tree.hpp"

namespace maze::detail {

/// The routes, the heat and the costs that a picture shows over a maze, in terms of its places.
class Overlay {
 public:
  /// Warns if routes are asked for and there is none. Throws if the maze lacks the ends for them.
  Overlay(const Layout& layout, const DrawOptions& options);

  [[nodiscard]] const std::vector<Branch>& routes() const { return routes_; }
  [[nodiscard]] bool has_heat() const { return heat_ || flow_; }
  /// How far a place is from a goal, from 0 to 1 for the farthest. Nothing without heat or a route.
  [[nodiscard]] std::optional<double> heat(Place place) const;
  /// Whether tiles differ in cost, and no heat hides that.
  [[nodiscard]] bool shows_costs() const { return highest_cost_ > lowest_cost_; }
  /// How much a tile costs, up to 1 for the most expensive. Nothing for the cheapest.
  [[nodiscard]] std::optional<double> relative_cost(Position tile) const;

 private:
  void find_ranges();

  std::vector<Branch> routes_;
  std::optional<GoalMap> heat_;

  const Pathfinder* pathfinder_;
  std::optional<FlowField> flow_;  // in place of `heat_`
  double farthest_ = 0;
  double lowest_cost_ = Pathfinder::most_cost;
  double highest_cost_ = 0;
};

}  // namespace maze::detail
