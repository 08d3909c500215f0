// Jump point search, which scans rows and columns a word at a time.
#include "search/pathfinder/jump_search.hpp"

namespace maze::detail {
namespace {

/// A diagonal scan pauses after this much of a detour. Otherwise it would cover a whole open map.
constexpr Length longest_detour = 8 * straight_step;

struct Stop {
  int steps;
  bool is_wall;
  bool opens_above;  // a wall beside the row has just ended
  bool opens_below;
};

/// Along a row, forward for 1 and back for -1, to the first wall or the first opening beside it.
///
///     # # # . .     An opening is an open bit that follows a closed one.
///     > - - x .
Stop scan_row(const BitRows& open, Position from, int way) {
  const std::size_t row = 64 * open.stride();
  const std::size_t first = open.bit_of(from);
  for (std::size_t steps = 0;; steps += 63) {
    const std::size_t bit = way > 0 ? first + steps : first - steps - 63;
    const auto openings = [way](Word side) {
      return way > 0 ? side & ~side << 1U : side & ~side >> 1U;
    };
    const Word walls = ~open.from(bit);
    const Word above = openings(open.from(bit - row));
    const Word below = openings(open.from(bit + row));
    const Word stops = walls | above | below;
    if (stops == 0) continue;
    const int more = way > 0 ? std::countr_zero(stops) : std::countl_zero(stops);
    const Word stop = Word{1} << (way > 0 ? more : 63 - more);
    return {static_cast<int>(steps) + more, (walls & stop) != 0, (above & stop) != 0,
            (below & stop) != 0};
  }
}

constexpr unsigned bit_for(Direction direction) { return 1U << index_of(direction); }

/// The diagonal between two sides at right angles.
constexpr Direction between(Direction a, Direction b) {
  const bool b_is_next = (index_of(a) + 1) % 4 == index_of(b);
  return static_cast<Direction>(4 + index_of(b_is_next ? a : b));
}

Heading heading_of(Direction direction) {
  const Position step = Position{} + direction;
  return {step.row, step.column};
}

}  // namespace

void JumpSearch::reach(Position at, Length length, unsigned ways) {
  const std::uint32_t number = visits_.reach(at);
  Visit& visit = visits_[number];
  if (length < visit.length) {
    visit = {at, length, last_};
  } else if (length > visit.length || (ways & ~unsigned{visit.ways}) == 0) {
    return;
  }
  visit.ways |= static_cast<std::uint8_t>(ways);
  heap_.push(length + free_length(Ways::eight, at, goal_), number);
}

void JumpSearch::go_straight(Position from, Length length, Direction direction) {
  ++work_;
  const Heading way = heading_of(direction);
  const bool is_horizontal = way.down == 0;
  const Stop stop = is_horizontal ? scan_row(terrain_->rows(), from, way.across)
                                  : scan_row(terrain_->columns(), flipped(from), way.down);
  const int to_goal = manhattan(from, goal_);
  if (to_goal <= stop.steps && way.after(from, to_goal) == goal_)
    return reach(goal_, length + to_goal * straight_step, 0);
  if (stop.is_wall) return;
  const auto turn = [direction](Direction side) {
    return bit_for(side) | bit_for(between(direction, side));
  };
  unsigned ways = bit_for(direction);
  if (stop.opens_above) ways |= turn(is_horizontal ? Direction::north : Direction::west);
  if (stop.opens_below) ways |= turn(is_horizontal ? Direction::south : Direction::east);
  reach(way.after(from, stop.steps), length + stop.steps * straight_step, ways);
}

void JumpSearch::go_diagonally(Position from, Length length, Direction direction) {
  const Heading way = heading_of(direction);
  const Direction left = directions[index_of(direction) % 4];
  const Direction right = directions[(index_of(direction) + 1) % 4];
  const Length limit = length + free_length(Ways::eight, from, goal_) + longest_detour;
  while (can_go_diagonally(terrain_->rows(), from, way)) {
    from = way.after(from);
    length += diagonal_step;
    if (from == goal_ || length + free_length(Ways::eight, from, goal_) > limit)
      return reach(from, length, bit_for(direction) | bit_for(left) | bit_for(right));
    go_straight(from, length, left);
    go_straight(from, length, right);
  }
}

Length JumpSearch::search(const Terrain& terrain, Position from, Position to) {
  terrain_ = &terrain;
  goal_ = to;
  last_ = 0;
  visits_.reset(terrain.size());
  heap_.reset(room_for(8 * area(terrain.size())));
  reach(from, 0, 0xFF);
  if (is_line_free(terrain, from, to)) reach(to, free_length(Ways::eight, from, to), 0);
  while (true) {
    last_ = heap_.pop().item;
    const Visit here = visits_[last_];
    if (here.at == to) return here.length;
    visits_[last_].scanned = here.ways;
    for (unsigned ways = here.ways & ~unsigned{here.scanned}; ways != 0; ways &= ways - 1) {
      const auto direction = static_cast<Direction>(std::countr_zero(ways));
      is_diagonal(direction) ? go_diagonally(here.at, here.length, direction)
                             : go_straight(here.at, here.length, direction);
    }
  }
}

}  // namespace maze::detail
