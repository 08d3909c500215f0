// Solves a maze through a `Pathfinder`: a search for each start, or one flow field for many.
#include "search/routes/cheapest_routes.hpp"

#include "base/bits.hpp"
#include "model/ends.hpp"
#include "search/routes/strategies.hpp"

namespace maze {

using namespace detail;

namespace {

std::vector<Position> goal_tiles(const Layout& layout, const Pathfinder& map) {
  const Grid* grid = layout.grid();
  if (grid == nullptr || grid->size() != map.size())
    throw Error("the pathfinder's map is not of this maze's tiles");
  if (layout.goals().empty()) throw Error("the maze has no goal", "choose one", {"to"});
  std::vector<Position> goals;
  goals.reserve(layout.goals().size());
  for (const Place goal : layout.goals()) goals.push_back(grid->position(goal));
  return goals;
}

/// Follows the flow from a start, as far as a goal or a tile that an earlier branch has taken.
Branch follow_flow(const Grid& grid, const FlowField& flow, Place start, Bits& taken) {
  Branch branch{start};
  for (Position at = grid.position(start); taken.claim(grid.place(at));) {
    const auto direction = flow.direction(at);
    if (!direction) break;
    branch.route.push_back(*direction);
    at = at + *direction;
  }
  return branch;
}

/// However many starts there are, this is one search, and a shared stretch is counted once.
std::vector<Solution> routes_by_flow(const Grid& grid, const FlowField& flow, bool routes) {
  struct Remaining {
    Place goal = no_place;
    std::uint32_t moves = 0;
  };
  std::vector<Remaining> remaining(grid.place_count());
  for (const Place goal : grid.ends().goals) remaining[goal].goal = goal;
  const auto move_from = [&](Place tile) {
    return flow.direction(grid.position(tile)).value_or(Direction::north);
  };
  const auto after = [&](Place tile) { return grid.place(grid.position(tile) + move_from(tile)); };
  std::vector<Solution> solutions;
  for (const Place start : grid.ends().starts) {
    Solution& solution = solutions.emplace_back(Solution{start});
    solution.cost = flow.distance(grid.position(start));
    if (!solution.cost) continue;
    std::vector<Place> stretch{start};
    while (remaining[stretch.back()].goal == no_place) stretch.push_back(after(stretch.back()));
    for (std::size_t i = stretch.size() - 1; i-- > 0;)
      remaining[stretch[i]] = {remaining[stretch[i + 1]].goal, remaining[stretch[i + 1]].moves + 1};
    solution.to = remaining[start].goal;
    solution.moves = remaining[start].moves;
    for (Place tile = start; routes && tile != solution.to; tile = after(tile))
      solution.route.push_back(move_from(tile));
  }
  return solutions;
}

}  // namespace

FlowField flow_to_goals(const Layout& layout, const Pathfinder& map) {
  SearchMemory memory;
  return map.flow_to(goal_tiles(layout, map), memory);
}

std::vector<Solution> detail::cheapest_routes(const Layout& layout, const Pathfinder& map,
                                              bool routes) {
  const std::vector<Position> goals = goal_tiles(layout, map);
  const Grid& grid = *layout.grid();
  SearchMemory memory;
  if (layout.starts().size() > few_starts)
    return routes_by_flow(grid, map.flow_to(goals, memory), routes);
  std::vector<Solution> solutions;
  for (const Place start : layout.starts()) {
    const Path path = map.find_nearest(grid.position(start), goals, memory);
    solutions.push_back(path ? Solution{start, grid.place(path.tiles.back()), path.tiles.size() - 1,
                                        routes ? path.route() : Route(), path.cost}
                             : Solution{start});
  }
  return solutions;
}

std::vector<Branch> detail::cheapest_tree(const Layout& layout, const Pathfinder& map) {
  require_ends(layout);
  std::vector<Branch> branches;
  if (layout.starts().size() <= few_starts) {
    for (Solution& solution : cheapest_routes(layout, map, true)) {
      if (solution.moves) branches.push_back({solution.from, std::move(solution.route)});
    }
    return branches;
  }
  const FlowField flow = flow_to_goals(layout, map);
  Bits taken(layout.place_count());
  for (const Place start : layout.starts()) {
    if (flow.distance(layout.grid()->position(start)))
      branches.push_back(follow_flow(*layout.grid(), flow, start, taken));
  }
  return branches;
}

}  // namespace maze
