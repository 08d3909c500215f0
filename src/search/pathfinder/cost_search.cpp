#include "search/pathfinder/cost_search.hpp"

#include <numbers>

namespace maze::detail {

void CostSearch::find(const Terrain& terrain, const CostGuide* guide, Position from,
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
  const CostGuide::Marks marks = guide != nullptr ? guide->marks_of(goals) : CostGuide::Marks{};
  const auto estimate = [&](Position at) {
    const int down = std::max({around.least.row - at.row, at.row - around.most.row, 0});
    const int across =
        std::max({around.least.column - at.column, at.column - around.most.column, 0});
    return std::max(least * (std::max(down, across) + slant * std::min(down, across)),
                    guide != nullptr ? guide->least_cost(at, marks) : 0);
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
      // The guide's rounding can settle a tile too early. A sum's rounding is no reason to return.
      if (cost >= there.cost * (there.is_settled ? 1 - 1e-14 : 1)) continue;
      there = {to, cost, number, there.is_goal};
      heap_.push(cost + estimate(to), next);
    }
  }
}

}  // namespace maze::detail
