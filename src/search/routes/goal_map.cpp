// One breadth-first search backward from all the goals.
#include "search/routes/goal_map.hpp"

#include <numeric>

#include "model/names.hpp"

namespace maze::detail {

/// Searches backwards from the goals. `for_each_source(place, visit)` visits the places that are
/// one move before `place`.
void GoalMap::spread(auto&& for_each_source) {
  std::vector<Place> level = layout_.goals();
  for (const Place goal : level) distances_[goal] = 0;
  std::vector<Place> next;
  for (std::uint32_t distance = 1; !level.empty(); ++distance) {
    for (const Place place : level) {
      for_each_source(place, [&](Place source) {
        if (distances_[source] != no_route) return;
        distances_[source] = distance;
        next.push_back(source);
      });
    }
    if (!next.empty()) farthest_ = distance;
    level.swap(next);
    next.clear();
  }
}

GoalMap::GoalMap(Layout layout)
    : layout_(std::move(layout)),
      directions_(layout_.directions()),
      distances_(layout_.place_count(), no_route) {
  if (const Grid* grid = layout_.grid()) {
    spread([grid](Place tile, auto&& visit) {
      const Position at = grid->position(tile);
      for (const Direction direction : directions) {
        if (grid->is_open(at + direction)) visit(grid->place(at + direction));
      }
    });
    return;
  }

  if (const Shape* shape = layout_.shape()) {
    spread([shape](Place cell, auto&& visit) {
      for (const Direction direction : compass_points) {
        if (const Place next = shape->neighbour(cell, direction); next != no_place) visit(next);
      }
    });
    return;
  }

  // Moves between rooms go one way, so they are first sorted by where they end.
  rooms_.emplace(*layout_.graph());
  const auto for_each_move = [this](auto&& visit) {
    for (Place room = 0; room < distances_.size(); ++room) {
      for (const Direction direction : directions_) {
        if (const Place to = after(room, direction); to != no_place) visit(room, to);
      }
    }
  };
  std::vector<std::uint32_t> first(distances_.size() + 1);
  for_each_move([&](Place /*from*/, Place to) { ++first[to]; });
  std::partial_sum(first.begin(), first.end(), first.begin());
  std::vector<Place> sources(first.back());
  for_each_move([&](Place from, Place to) { sources[--first[to]] = from; });
  spread([&](Place room, auto&& visit) {
    for (std::uint32_t at = first[room]; at < first[room + 1]; ++at) visit(sources[at]);
  });
}

std::optional<Direction> GoalMap::best_move(Place from) const {
  for (const Direction direction : directions_) {
    const Place to = after(from, direction);
    if (to != no_place && distance(to) < distance(from)) return direction;
  }
  return std::nullopt;
}

Route GoalMap::route(Place from) const {
  Route moves;
  while (const auto direction = best_move(from)) {
    moves.push_back(*direction);
    from = after(from, *direction);
  }
  return moves;
}

JumpKind GoalMap::jump_kind(Place room) const {
  const auto from = parse_square(layout_.name(room));
  const auto to = parse_square(layout_.name(layout_.graph()->jump(room)));
  const bool beats_walking =
      distance(rooms_->landing(layout_.graph()->jump(room))) < distance(room);
  const bool ladder = from && to && from->rank != to->rank ? to->rank > from->rank : beats_walking;
  return ladder ? JumpKind::ladder : JumpKind::snake;
}

}  // namespace maze::detail
