// A* for open ground. With the Manhattan distance as its estimate, a move toward the goal keeps the
// estimated total and any other raises it by 2. So two stacks do the work of a heap: the tiles at
// the current total, and those at the next. Taking the newest first sends the search straight on.
#include <algorithm>

#include "base/bits.hpp"
#include "search/strategies.hpp"

namespace maze::detail {
namespace {

/// A tile and the move that led into it.
struct Arrival {
  Position at;
  Direction by;
};

/// A stack that is pushed without a branch: the entry is written, and counted only if wanted.
class Stack {
 public:
  [[nodiscard]] bool empty() const { return size_ == 0; }
  void make_room() {
    if (size_ + 4 > entries_.size()) entries_.resize(2 * size_ + 64);
  }
  void push_if(bool wanted, Arrival arrival) {
    entries_[size_] = arrival;
    size_ += wanted ? 1 : 0;
  }
  Arrival pop() { return entries_[--size_]; }

 private:
  std::vector<Arrival> entries_;
  std::size_t size_ = 0;
};

/// For each 64 tiles, which are still to be visited and by which move the others were.
struct Tiles {
  Word fresh;
  Word move_low;
  Word move_high;
};

Route route_back(const Grid& grid, const std::vector<Tiles>& tiles, Place start, Position at) {
  Route route;
  for (Place place = grid.place(at); place != start; place = grid.place(at)) {
    const Tiles& word = tiles[place / 64];
    route.push_back(static_cast<Direction>((word.move_low >> (place % 64) & 1U) |
                                           (word.move_high >> (place % 64) & 1U) << 1U));
    at = at + opposite(route.back());
  }
  std::reverse(route.begin(), route.end());
  return route;
}

}  // namespace

Patience Patience::usual(const Grid& grid) {
  // A visit costs about twice what it does in the breadth-first search that would come next.
  const auto across =
      static_cast<std::size_t>(grid.rows()) + static_cast<std::size_t>(grid.columns());
  return {grid.place_count() / 24 + 2 * across, 16 + across / 8};
}

std::optional<Solution> search_field(const Grid& grid, Place start, Patience patience) {
  if (grid.ends().goals.size() != 1) return std::nullopt;
  const Position goal = grid.position(grid.ends().goals.front());
  std::vector<Tiles> tiles;
  tiles.reserve(grid.words().size());
  for (const Word open : grid.words()) tiles.push_back({open, 0, 0});

  Stack now;
  Stack later;
  now.make_room();
  now.push_if(true, {grid.position(start), {}});
  while (!now.empty() || !later.empty()) {
    if (now.empty()) {
      if (patience.detour < 2) return std::nullopt;
      patience.detour -= 2;
      std::swap(now, later);
    }
    const Arrival here = now.pop();
    const Place place = grid.place(here.at);
    Tiles& word = tiles[place / 64];
    const Word bit = Word{1} << (place % 64);
    if ((word.fresh & bit) == 0) continue;
    word.fresh ^= bit;
    word.move_low |= bit * (index_of(here.by) & 1U);
    word.move_high |= bit * (index_of(here.by) >> 1U);
    if (here.at == goal) {
      Route route = route_back(grid, tiles, start, goal);
      return Solution{start, place, route.size(), std::move(route)};
    }
    if (patience.visits-- == 0) return std::nullopt;

    now.make_room();
    later.make_room();
    const auto offer = [&](Direction direction, bool nearer) {
      const Position to = here.at + direction;
      if (!grid.contains(to)) return;
      const Place next = grid.place(to);
      (nearer ? now : later)
          .push_if((tiles[next / 64].fresh >> (next % 64) & 1U) != 0, {to, direction});
    };
    const int down = goal.row - here.at.row;
    const int right = goal.column - here.at.column;
    const Direction vertical = down > 0 ? Direction::south : Direction::north;
    const Direction horizontal = right > 0 ? Direction::east : Direction::west;
    offer(opposite(vertical), false);
    offer(opposite(horizontal), false);
    // The longer leg is tried first, which keeps two ways forward for as long as possible.
    const bool steep = std::abs(down) > std::abs(right);
    offer(steep ? horizontal : vertical, down != 0 && right != 0);
    offer(steep ? vertical : horizontal, true);
  }
  return Solution{start};
}

}  // namespace maze::detail
