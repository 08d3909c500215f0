#pragma once

#include "maze/diagnostic.hpp"
#include "model/form.hpp"

namespace maze::detail {

/// A game keeps an object for each tile or room, so it has a lower limit than the tools have.
inline void require_playable(MazeForm form, std::size_t places) {
  if (places <= play_limit(form)) return;
  throw Error(past_limit(play_limit(form), place_noun(form)) + " for play",
              "it can still be solved, checked and drawn");
}

}  // namespace maze::detail
