// Follows each start's route until it meets an earlier one.
#include "search/routes/route_tree.hpp"

#include "base/bits.hpp"
#include "maze/solve.hpp"
#include "model/ends.hpp"
#include "search/routes/goal_map.hpp"
#include "search/routes/strategies.hpp"

namespace maze::detail {
namespace {

/// Follows `next_move(place)` from a start, until that gives nothing or the tree is met.
template <class Form>
Branch grow_branch(const Form& form, const Mover<Form>& move, Place start, Bits& on_tree,
                   auto&& next_move) {
  Branch branch{start};
  for (Place at = start; on_tree.claim(at);) {
    const std::optional<Direction> direction = next_move(at);
    if (!direction) break;
    branch.route.push_back(*direction);
    const Place entered = form.neighbour(at, *direction);
    at = move.landing(entered);
    if (at != entered) branch.landings.push_back(at);
  }
  return branch;
}

}  // namespace

std::vector<Branch> route_tree(const Layout& layout, const Progress& progress) {
  require_ends(layout);
  std::vector<Branch> branches;
  Bits on_tree(layout.place_count());
  layout.visit([&](const auto& form) {
    const Mover move(form);
    if (layout.starts().size() > few_starts) {
      const GoalMap map(layout);
      for (const Place start : layout.starts()) {
        if (!map.has_route(start)) continue;
        branches.push_back(grow_branch(form, move, start, on_tree,
                                       [&map](Place at) { return map.best_move(at); }));
      }
      return;
    }
    for (const Solution& solution : solve(layout, {.progress = progress})) {
      if (!solution.moves) continue;
      auto next = solution.route.begin();
      branches.push_back(grow_branch(form, move, solution.from, on_tree, [&](Place /*at*/) {
        return next == solution.route.end() ? std::nullopt : std::optional{*next++};
      }));
    }
  });
  return branches;
}

}  // namespace maze::detail
