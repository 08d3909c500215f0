// Chooses the landmarks of a weighted map, and measures the cost to each.
#include "search/pathfinder/cost_landmarks.hpp"

#include <limits>

#include "search/pathfinder/flow_field.hpp"

namespace maze::detail {

CostLandmarks::CostLandmarks(const Terrain& terrain, Position inside)
    : size_(terrain.size()), distances_(area(size_)) {
  FlowSearch flow;
  FlowField field;
  std::vector<double> costs(distances_.size());
  const auto measure_to = [&](Position goal) {
    field = flow.search(terrain, {&goal, 1}, std::move(field));
    for (Place tile = 0; tile < costs.size(); ++tile)
      costs[tile] = field.distance(position_in(size_, tile)).value_or(0);
  };

  // Each landmark is the tile that is farthest from those before it.
  measure_to(inside);
  std::vector<double> nearest = costs;
  for (std::size_t i = 0; i < units_.size(); ++i) {
    measure_to(position_in(
        size_, static_cast<Place>(std::ranges::max_element(nearest) - nearest.begin())));
    // With a unit above the cheapest move, rounding would make A* reopen the same tiles many
    // times. It is better to keep the unit small, and let far distances saturate.
    const double finest = std::min(std::ranges::max(costs) / UINT16_MAX, terrain.least_cost());
    units_[i] = std::max(finest, std::numeric_limits<double>::min());
    for (Place tile = 0; tile < costs.size(); ++tile) {
      distances_[tile][i] =
          static_cast<std::uint16_t>(std::min<double>(costs[tile] / units_[i], UINT16_MAX));
      nearest[tile] = std::min(nearest[tile], costs[tile]);
    }
  }
}

CostLandmarks::Distances CostLandmarks::distances_of(std::span<const Position> goals) const {
  Distances farthest{};
  for (const Position goal : goals) {
    for (std::size_t i = 0; i < farthest.size(); ++i)
      farthest[i] = std::max(farthest[i], distances_[place_in(size_, goal)][i]);
  }
  return farthest;
}

}  // namespace maze::detail
