// A* over single tiles, with the better of a distance estimate and a landmark estimate.
#include "search/pathfinder/cost_search.hpp"

#include <numbers>

namespace maze::detail {

void CostSearch::find(const Terrain& terrain, const CostLandmarks* landmarks, Position from,
                      std::span<const Position> goals, std::vector<Position>& tiles) {
  visits_.reset(terrain.size());
  heap_.reset(room_for(8 * area(terrain.size())));
  visits_[visits_.reach(from)].cost = 0;
  Bounds around;
  for (const Position goal : goals) {
    visits_[visits_.reach(goal)].is_goal = true;
    around.include(goal);
  }
  const double least = terrain.least_cost();
  const double slant = terrain.ways() == Ways::eight ? std::numbers::sqrt2 - 1 : 1;
  const CostLandmarks::Distances goal_distances =
      landmarks != nullptr ? landmarks->distances_of(goals) : CostLandmarks::Distances{};
  const auto estimate = [&](Position at) {
    const int down = std::max({around.least.row - at.row, at.row - around.most.row, 0});
    const int across =
        std::max({around.least.column - at.column, at.column - around.most.column, 0});
    return std::max(least * (std::max(down, across) + slant * std::min(down, across)),
                    landmarks != nullptr ? landmarks->least_cost(at, goal_distances) : 0);
  };

  heap_.push(estimate(from), 0);
  while (true) {
    const std::uint32_t number = heap_.pop().item;
    const Visit here = visits_[number];
    if (here.is_settled) continue;
    if (here.is_goal) return visits_.trace(number, tiles);
    visits_[number].is_settled = true;
    for (unsigned exits = terrain.exits(here.at); exits != 0; exits &= exits - 1) {
      const auto direction = static_cast<Direction>(std::countr_zero(exits));
      const Position to = here.at + direction;
      const std::uint32_t next = visits_.reach(to);
      const double cost =
          here.cost + terrain.cost(to) * (is_diagonal(direction) ? std::numbers::sqrt2 : 1);
      Visit& there = visits_[next];
      // Rounded landmark distances can settle a tile too early, so it may be reopened, but not for
      // a gain as small as the rounding error of a sum.
      if (cost >= there.cost * (there.is_settled ? 1 - 1e-14 : 1)) continue;
      there = {to, cost, number, there.is_goal};
      heap_.push(cost + estimate(to), next);
    }
  }
}

}  // namespace maze::detail
