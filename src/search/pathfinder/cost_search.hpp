// The search for maps whose tiles differ in cost, and for many goals.
#pragma once

#include <limits>

#include "search/pathfinder/cost_landmarks.hpp"
#include "search/pathfinder/visits.hpp"

namespace maze::detail {

/// A* from tile to tile, for any costs and any number of goals.
class CostSearch {
 public:
  /// Lists the tiles of a cheapest route to any of the goals. All must be open, and one reachable.
  /// The landmarks may be null.
  void find(const Terrain& terrain, const CostLandmarks* landmarks, Position from,
            std::span<const Position> goals, std::vector<Position>& tiles);

 private:
  struct Visit {
    Position at;
    double cost = std::numeric_limits<double>::infinity();
    std::uint32_t parent = 0;
    bool is_goal = false;
    bool is_settled = false;
  };

  Visits<Visit> visits_;
  Heap<double> heap_;
};

}  // namespace maze::detail
