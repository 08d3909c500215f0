#include "game/discovery.hpp"

namespace maze::detail {
namespace {

constexpr int sight = 5;  // tiles

}  // namespace

Discovery::Discovery(Layout layout, Place start) : layout_(std::move(layout)) { arrive(start); }

void Discovery::record(const Step& step) {
  for (const Jump& jump : step.jumps) {
    see(jump.from);
    if (jumped_from_.insert(jump.from).second) jumps_.push_back(jump);
  }
  arrive(step.to);
  if (layout_.game() == Game::race) return;
  leads_[step.from][index_of(step.direction)] = step.to;
  Place& back = leads_[step.to][index_of(opposite(step.direction))];
  if (back == unknown && step.jumps.empty()) back = step.from;
}

bool Discovery::is_known_goal(Place place) const {
  return has_seen(place) && layout_.is_goal(place);
}

Place Discovery::lead(Place from, Direction direction) const {
  if (const Grid* grid = layout_.grid()) {
    const Position to = grid->position(from) + direction;
    return grid->contains(to) && !has_seen(grid->place(to)) ? unknown
                                                            : grid->neighbour(from, direction);
  }
  const auto room = leads_.find(from);
  return room == leads_.end() ? no_place : room->second[index_of(direction)];
}

bool Discovery::see(Place place) {
  if (!seen_.insert(place).second) return false;
  places_.push_back(place);
  goal_seen_ = goal_seen_ || is_known_goal(place);
  return true;
}

void Discovery::arrive(Place place) {
  here_ = place;
  see(place);
  if (const Grid* grid = layout_.grid()) return look_around(*grid, grid->position(place));
  const auto [room, fresh] = leads_.try_emplace(place);
  if (!fresh) return;
  for (const Direction direction : directions) {
    room->second[index_of(direction)] =
        layout_.graph()->neighbour(place, direction) == no_place ? no_place : unknown;
  }
}

void Discovery::look_around(const Grid& grid, Position from) {
  for (const Direction direction : directions) {
    Position at = from;
    for (int far = 0; far < sight && grid.is_open(at); ++far, at = at + direction) {
      for (int row = at.row - 1; row <= at.row + 1; ++row) {
        for (int column = at.column - 1; column <= at.column + 1; ++column) {
          if (grid.contains({row, column})) see(grid.place({row, column}));
        }
      }
    }
  }
}

}  // namespace maze::detail
