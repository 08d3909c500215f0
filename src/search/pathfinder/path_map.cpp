// Applies edits to a map, and tracks whether its index still holds.
#include "search/pathfinder/path_map.hpp"

namespace maze::detail {

void PathMap::set_open(Position at, bool open) {
  const std::optional<double> before = terrain_.cost_if_open(at);
  terrain_.set_open(at, open);
  if (before.has_value() == open) return;
  regions_.update(terrain_.rows(), at);
  note_for_index(at);
  note_for_landmarks(at, before);
}

void PathMap::set_cost(Position at, double cost) {
  const std::optional<double> before = terrain_.cost_if_open(at);
  terrain_.set_cost(at, cost);
  note_for_landmarks(at, before);
}

void PathMap::note_for_index(Position at) {
  constexpr std::size_t most_opened = 256;  // past which hardly a route is unaffected
  if (!index_) return;
  if (index_->terrain.is_open(at)) {
    closed_ += terrain_.is_open(at) ? -1 : 1;
  } else if (!terrain_.is_open(at)) {
    std::erase(opened_, at);
  } else if (opened_.size() < most_opened) {
    opened_.push_back(at);
  } else {
    index_.reset();
  }
}

void PathMap::note_for_landmarks(Position at, std::optional<double> before) {
  if (!landmarks_) return;
  const auto first = first_costs_.emplace(place_in(terrain_.size(), at), before).first->second;
  const auto is_cheaper = [first](std::optional<double> cost) {
    return cost && (!first || *cost < *first) ? 1 : 0;
  };
  cheaper_ += is_cheaper(terrain_.cost_if_open(at)) - is_cheaper(before);
}

Position PathMap::any_open_tile(Random& random) const {
  Position at;
  for (int tries = 0; tries < 64 && (tries == 0 || !terrain_.is_open(at)); ++tries)
    at = position_in(terrain_.size(), random.below(area(terrain_.size())));
  return at;
}

bool PathMap::is_prepared() const {
  if (!terrain_.is_uniform()) return landmarks_ && first_costs_.empty();
  return index_ && opened_.empty() && closed_ == 0;
}

void PathMap::prepare() {
  if (is_prepared()) return;
  if (terrain_.is_uniform()) {
    index_ = std::make_shared<RouteIndex>(terrain_);
    opened_.clear();
    closed_ = 0;
    return;
  }
  // Landmarks help in only one region, so a sample of tiles chooses the largest.
  Random random(1);
  std::array<Position, 16> sample;
  for (Position& tile : sample) tile = any_open_tile(random);
  const auto connected_samples = [&](Position tile) {
    return std::ranges::count_if(sample, [&](Position other) { return connected(tile, other); });
  };
  landmarks_ =
      std::make_shared<CostLandmarks>(terrain_, std::ranges::max(sample, {}, connected_samples));
  first_costs_.clear();
  cheaper_ = 0;
}

}  // namespace maze::detail
