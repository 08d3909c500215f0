// The simplest correct search, for any form of maze.
#pragma once

#include <algorithm>
#include <vector>

#include "base/bits.hpp"
#include "maze/solve.hpp"
#include "model/move_rule.hpp"

namespace maze::detail {

/// Breadth-first search under the move rule. It solves rooms, and tests compare the
/// strategies for tiles with it.
template <Board Form>
Solution plain_search(const Form& board, Place from) {
  struct Visit {
    Place place;
    std::uint32_t previous;  // index of the visit that led here
    Direction direction;
  };
  const Mover<Form> move(board);
  Bits seen(board.place_count());
  seen.set(from);
  std::vector<Visit> visits{{from, 0, {}}};
  for (std::uint32_t next = 0; next < visits.size(); ++next) {
    const Place here = visits[next].place;
    if (board.is_goal(here)) {
      Route route;
      for (std::uint32_t at = next; at != 0; at = visits[at].previous)
        route.push_back(visits[at].direction);
      std::reverse(route.begin(), route.end());
      return {from, here, route.size(), std::move(route)};
    }
    for (const Direction direction : board.directions()) {
      const Place to = move(here, direction);
      if (to != no_place && seen.claim(to)) visits.push_back({to, next, direction});
    }
  }
  return {from};
}

}  // namespace maze::detail
