#pragma once

#include "search/pathfinder/heap.hpp"
#include "search/pathfinder/terrain.hpp"

namespace maze::detail {

/// Makes a `FlowField`, by Dijkstra's search backward from the goals.
class FieldSpread {
 public:
  const FlowField& spread(const Terrain& terrain, std::span<const Position> goals);

 private:
  void relax(const Terrain& terrain, Place place, double cost, auto&& enqueue);
  void spread_evenly(const Terrain& terrain);
  void spread_by_cost(const Terrain& terrain);

  FlowField field_;
  std::array<std::vector<Place>, 3> bands_;
  Heap<double> heap_;
};

}  // namespace maze::detail
