#pragma once

#include <span>
#include <vector>

#include "maze/graph.hpp"

namespace maze::detail {

/// Every closed ring of jumps, each as its rooms in order.
inline std::vector<std::vector<Place>> jump_rings(std::span<const Links> links) {
  enum class Mark : std::uint8_t { fresh, on_this_walk, done };
  std::vector<Mark> marks(links.size(), Mark::fresh);
  std::vector<std::vector<Place>> rings;
  for (Place first = 0; first < links.size(); ++first) {
    if (links[first].jump == no_place) continue;
    Place room = first;
    for (; room != no_place && marks[room] == Mark::fresh; room = links[room].jump)
      marks[room] = Mark::on_this_walk;
    if (room != no_place && marks[room] == Mark::on_this_walk) {
      std::vector<Place>& ring = rings.emplace_back(1, room);
      while (links[ring.back()].jump != room) ring.push_back(links[ring.back()].jump);
    }
    for (room = first; room != no_place && marks[room] == Mark::on_this_walk;
         room = links[room].jump)
      marks[room] = Mark::done;
  }
  return rings;
}

}  // namespace maze::detail
