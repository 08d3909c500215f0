// The flood fill for any code that needs to know what is connected to what.
#pragma once

#include <vector>

#include "base/bits.hpp"
#include "maze/grid.hpp"
#include "model/move_rule.hpp"

namespace maze::detail {

/// Breadth-first search. It calls `expand(place, moves, reach)` once for each place that it comes
/// to, with the moves from the nearest seed, and that calls `reach(next)` for the places beyond.
/// Places that are in `seen` are skipped, and the others are added to it. The only other memory is
/// that of the frontier.
void flood(std::vector<Place> seeds, Bits& seen, auto&& expand) {
  std::vector<Place> frontier = std::move(seeds);
  std::erase_if(frontier, [&seen](Place seed) { return !seen.claim(seed); });
  std::vector<Place> next;
  for (std::size_t moves = 0; !frontier.empty(); ++moves, frontier.swap(next), next.clear()) {
    for (const Place place : frontier) {
      expand(place, moves, [&](Place to) {
        if (to != no_place && seen.claim(to)) next.push_back(to);
      });
    }
  }
}

/// The same over the tiles of a grid, in four directions. It calls `visit(tile, moves)` for the
/// seeds and for each tile that it enters. `can_enter(position)` must be false outside the grid.
void flood_tiles(const Grid& grid, std::vector<Place> seeds, Bits& seen, auto&& can_enter,
                 auto&& visit) {
  flood(std::move(seeds), seen, [&](Place tile, std::size_t moves, auto&& reach) {
    visit(tile, moves);
    const Position at = grid.position(tile);
    for (const Direction side : directions) {
      if (can_enter(at + side)) reach(grid.place(at + side));
    }
  });
}

/// The places where a player from one of the starts can come to stand.
template <Board Form>
Bits places_reached(const Form& board, const std::vector<Place>& starts) {
  const Mover<Form> move(board);
  Bits reached(board.place_count());
  flood(starts, reached, [&](Place place, std::size_t /*moves*/, auto&& reach) {
    if (board.is_goal(place)) return;
    for (const Direction direction : board.directions()) reach(move(place, direction));
  });
  return reached;
}

}  // namespace maze::detail
