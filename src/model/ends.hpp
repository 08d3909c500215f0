#pragma once

#include <algorithm>

#include "maze/diagnostic.hpp"
#include "maze/geometry.hpp"
#include "maze/layout.hpp"
#include "maze/text.hpp"

namespace maze::detail {

inline void require_place(Place place, std::size_t place_count) {
  if (place >= place_count) throw Error(concat("place ", place, " is outside the maze"));
}

/// The ends in order and without repeats. Throws if one is not among the first `place_count`.
inline Ends tidied(Ends ends, std::size_t place_count) {
  for (std::vector<Place>* places : {&ends.starts, &ends.goals}) {
    std::sort(places->begin(), places->end());
    places->erase(std::unique(places->begin(), places->end()), places->end());
    if (!places->empty()) require_place(places->back(), place_count);
  }
  return ends;
}

/// Throws unless the maze has a start and a goal.
inline void require_ends(const Layout& layout) {
  if (layout.starts().empty()) throw Error("the maze has no start", "choose one", {"from"});
  if (layout.goals().empty()) throw Error("the maze has no goal", "choose one", {"to"});
}

}  // namespace maze::detail
