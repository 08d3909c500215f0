// Shortest routes from a maze's starts to its goals.
#pragma once

#include <optional>
#include <vector>

#include "maze/layout.hpp"
#include "maze/progress.hpp"

namespace maze {

class FlowField;
class Pathfinder;

/// A shortest route from one start, or the fact that there is none.
struct Solution {
  Place from = no_place;
  Place to = no_place;                 ///< The goal reached
  std::optional<std::size_t> moves{};  ///< Nothing if there is no route
  Route route{};
  std::optional<double> cost{};  ///< Only with `SolveOptions::pathfinder`, and a route

  friend bool operator==(const Solution&, const Solution&) = default;
};

/// How to solve.
struct SolveOptions {
  bool routes = true;  ///< If not, only `to` and `moves` are filled in
  Progress progress{};
  /// If set, the routes are the cheapest by its moves and costs. It must map the maze's tiles.
  const Pathfinder* pathfinder = nullptr;
};

/// A shortest route from each start to its nearest goal, under the rules of play. The same maze
/// always gives the same routes. Throws `Error` if the maze has no start or no goal.
std::vector<Solution> solve(const Layout& layout, const SolveOptions& options = {});

/// A shortest route between two places, as if they were the only start and goal.
Solution solve(const Layout& layout, Place from, Place to);

/// The way from every tile to the maze's nearest goal, on a map of its tiles. Throws `Error` if it
/// has no goal.
FlowField flow_to_goals(const Layout& layout, const Pathfinder& map);

/// Whether the maze is solvable: whether any of its starts has a route.
bool has_route(const std::vector<Solution>& solutions);

/// Every place that a route visits, from `from` on, with both ends of each jump.
/// Throws `Error` if a move is blocked.
std::vector<Place> trace(const Layout& layout, Place from, const Route& route);

}  // namespace maze
