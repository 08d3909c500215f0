#pragma once

#include <chrono>

#include "maze/layout.hpp"

namespace maze::detail {

/// How a maze is played unless the players choose otherwise. The public `Game` names a set of
/// these together with a form of maze; code asks for the one thing that it depends on.
struct Conventions {
  bool hidden;         ///< Players see only what they have discovered
  bool compass_words;  ///< Moves are called North and East, not up and right
  bool keeps_history;
  std::chrono::milliseconds live_pace;  ///< About how long a person takes over a move
};

inline Conventions conventions_of(const Layout& layout) {
  using namespace std::chrono_literals;
  if (layout.shape() != nullptr)
    return {.hidden = false, .compass_words = true, .keeps_history = false, .live_pace = 500ms};
  if (layout.game() == Game::race)
    return {.hidden = false, .compass_words = false, .keeps_history = true, .live_pace = 300ms};
  return {.hidden = true, .compass_words = true, .keeps_history = false, .live_pace = 800ms};
}

}  // namespace maze::detail
