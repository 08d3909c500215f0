// The search behind `Pathfinder::flow_to`.
#pragma once

#include "search/pathfinder/heap.hpp"
#include "search/pathfinder/terrain.hpp"

namespace maze::detail {

/// Makes a `FlowField`, by Dijkstra's search backward from the goals.
class FlowSearch {
 public:
  /// The result takes over the storage of `recycled`.
  FlowField search(const Terrain& terrain, std::span<const Position> goals, FlowField&& recycled);

 private:
  void relax(const Terrain& terrain, Place place, double cost, auto&& enqueue);
  void search_uniform(const Terrain& terrain);
  void search_weighted(const Terrain& terrain);

  FlowField field_;  // the result while it is being filled in
  std::array<std::vector<Place>, 3> buckets_;
  Heap<double> heap_;
};

}  // namespace maze::detail
