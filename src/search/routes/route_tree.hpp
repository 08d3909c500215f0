// The routes from all starts as one tree, so that a picture draws each move once.
#pragma once

#include <vector>

#include "maze/layout.hpp"
#include "maze/progress.hpp"
#include "model/move_rule.hpp"

namespace maze::detail {

struct BranchMove {
  Place from;
  Direction direction;
  Place entered;
  Place landing;  ///< After any jumps
};

/// A shortest route from a start, as far as a goal or the first place on an earlier branch.
struct Branch {
  Place from;
  Route route{};
  std::vector<Place> landings{};  ///< Of only those moves that fire a jump
};

/// A branch for each start that has a route. No move is in two of them, so however many starts
/// there are, the time and memory are those of one search. Throws without a start or a goal.
std::vector<Branch> route_tree(const Layout& layout, const Progress& progress = {});

/// Calls `visit(move)` for each move of a branch.
void for_each_move(const Layout& layout, const Branch& branch, auto&& visit) {
  layout.visit([&](const auto& form) {
    auto landing = branch.landings.begin();
    Place at = branch.from;
    for (const Direction direction : branch.route) {
      const Grid* grid = layout.grid();  // on which a pathfinder's move may be diagonal
      const Place entered = grid != nullptr ? grid->place(grid->position(at) + direction)
                                            : form.neighbour(at, direction);
      const BranchMove move{at, direction, entered,
                            fired_jump(form, entered) == no_place ? entered : *landing++};
      visit(move);
      at = move.landing;
    }
  });
}

}  // namespace maze::detail
