// The index for maps whose tiles differ in cost: landmark (ALT) estimates for A*.
#pragma once

#include <array>

#include "search/pathfinder/terrain.hpp"

namespace maze::detail {

/// The cost from every tile to each of a few landmarks that are far apart, in 16 bits. By the
/// triangle inequality, a route costs at least the difference between its ends' costs to a
/// landmark. That lower bound stays true when tiles close or become more expensive.
class CostLandmarks {
 public:
  using Distances = std::array<std::uint16_t, 8>;

  /// The landmarks lie in the region of an open tile.
  CostLandmarks(const Terrain& terrain, Position inside);

  /// What `least_cost` needs to know of some goals.
  [[nodiscard]] Distances distances_of(std::span<const Position> goals) const;

  /// No route from a tile to any of the goals is cheaper.
  [[nodiscard]] double least_cost(Position from, const Distances& goals) const {
    constexpr double rounding = 1.01;  // a unit lost to truncation, and a margin for doubles
    const Distances& here = distances_[place_in(size_, from)];
    double least = 0;
    for (std::size_t i = 0; i < here.size(); ++i)
      least = std::max(least, (here[i] - goals[i] - rounding) * units_[i]);
    return least;
  }

 private:
  Size size_;
  std::array<double, Distances().size()> units_{};
  std::vector<Distances> distances_;  // 0 where there is no route
};

}  // namespace maze::detail
