// The flood fill for any code that needs to know what is connected to what.
#pragma once

#include <vector>

#include "base/bits.hpp"
#include "model/move_rule.hpp"

namespace maze::detail {

/// Visits, level by level, every place that `expand(place, reach)` leads to from the seeds and that
/// `seen` does not hold yet. Memory beyond `seen` is that of one level.
void flood(std::vector<Place> level, Bits& seen, auto&& expand) {
  std::erase_if(level, [&seen](Place seed) { return !seen.claim(seed); });
  std::vector<Place> next;
  for (; !level.empty(); level.swap(next), next.clear()) {
    for (const Place place : level) {
      expand(place, [&](Place to) {
        if (to != no_place && seen.claim(to)) next.push_back(to);
      });
    }
  }
}

/// The places where a player from one of the starts can come to stand.
template <Board Form>
Bits places_reached(const Form& board, const std::vector<Place>& starts) {
  const Mover<Form> move(board);
  Bits reached(board.place_count());
  flood(starts, reached, [&](Place place, auto&& reach) {
    if (board.is_goal(place)) return;
    for (const Direction direction : board.directions()) reach(move(place, direction));
  });
  return reached;
}

}  // namespace maze::detail
