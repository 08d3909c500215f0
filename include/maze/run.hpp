#pragma once

#include <optional>
#include <unordered_set>

#include "maze/session.hpp"

namespace maze {

/// One player's run along a corridor, round its corners. It ends at a junction, a dead end or a
/// goal, after a jump, and where it meets its own track. In a hidden game it goes only by what the
/// player has discovered. A front end sets the pace, and interrupts a run by dropping it.
class Run {
 public:
  Run(int player, Direction first) : player_(player), next_(first) {}

  [[nodiscard]] int player() const { return player_; }
  /// The move that `advance` will try; nothing once the run has ended.
  [[nodiscard]] std::optional<Direction> next() const { return next_; }

  /// Tries the next move, which there must be. Out of turn the run waits; any other refusal ends
  /// it.
  Outcome advance(Session& session);

 private:
  int player_;
  std::optional<Direction> next_;
  std::unordered_set<Place> passed_;
};

}  // namespace maze
