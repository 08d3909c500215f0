// Fills a `FlowField`, with a bucket queue for uniform costs and a heap otherwise.
#include "search/pathfinder/flow_field.hpp"

#include <cmath>
#include <limits>
#include <numbers>

namespace maze {

std::optional<double> FlowField::distance(Position from) const {
  if (!contains(size_, from)) return std::nullopt;
  const double cost = distances_[place_in(size_, from)];
  return std::isinf(cost) ? std::nullopt : std::optional(cost);
}

std::optional<Direction> FlowField::direction(Position from) const {
  return contains(size_, from) ? directions_[place_in(size_, from)] : std::nullopt;
}

namespace detail {

/// Offers each neighbour the way through a tile whose own distance is final.
void FlowSearch::relax(const Terrain& terrain, Place place, double cost, auto&& enqueue) {
  const Position at = position_in(field_.size_, place);
  const double straight = field_.distances_[place] + cost;
  const double diagonal = field_.distances_[place] + cost * std::numbers::sqrt2;
  for (unsigned exits = terrain.exits(at); exits != 0; exits &= exits - 1) {
    const auto direction = static_cast<Direction>(std::countr_zero(exits));
    const Place next = place_in(field_.size_, at + direction);
    const double distance = is_diagonal(direction) ? diagonal : straight;
    if (distance >= field_.distances_[next]) continue;
    field_.distances_[next] = distance;
    field_.directions_[next] = opposite(direction);
    enqueue(distance, next);
  }
}

/// A bucket queue in place of a heap. Every move is at least 1 long, so tiles whose distances have
/// the same whole part cannot improve each other, and need no order. Every move is less than 2
/// long, so three buckets in rotation are enough.
void FlowSearch::search_uniform(const Terrain& terrain) {
  for (std::size_t whole = 0; !buckets_[whole % 3].empty() || !buckets_[(whole + 1) % 3].empty();
       ++whole) {
    for (const Place place : buckets_[whole % 3]) {
      if (field_.distances_[place] < static_cast<double>(whole)) continue;
      relax(terrain, place, 1, [&](double distance, Place next) {
        buckets_[(whole + (distance < static_cast<double>(whole + 2) ? 1 : 2)) % 3].push_back(next);
      });
    }
    buckets_[whole % 3].clear();
  }
  if (terrain.least_cost() == 1) return;
  for (double& distance : field_.distances_) distance *= terrain.least_cost();
}

void FlowSearch::search_weighted(const Terrain& terrain) {
  heap_.reset(room_for(8 * area(field_.size_)));
  for (const Place goal : buckets_[0]) heap_.push(0, goal);
  while (!heap_.empty()) {
    const auto [distance, place] = heap_.pop();
    if (distance == field_.distances_[place])
      relax(terrain, place, terrain.cost(position_in(field_.size_, place)),
            [this](double further, Place next) { heap_.push(further, next); });
  }
}

FlowField FlowSearch::search(const Terrain& terrain, std::span<const Position> goals,
                             FlowField&& recycled) {
  field_ = std::move(recycled);
  const Size size = terrain.size();
  field_.distances_.assign(area(size), std::numeric_limits<double>::infinity());
  field_.directions_.assign(area(size), std::nullopt);
  field_.size_ = size;
  for (std::vector<Place>& bucket : buckets_) {
    bucket.clear();
    bucket.reserve(room_for(area(size)));
  }
  for (const Position goal : goals) {
    if (!terrain.is_open(goal)) continue;
    field_.distances_[place_in(size, goal)] = 0;
    buckets_[0].push_back(place_in(size, goal));
  }
  terrain.is_uniform() ? search_uniform(terrain) : search_weighted(terrain);
  return std::move(field_);
}

}  // namespace detail
}  // namespace maze
