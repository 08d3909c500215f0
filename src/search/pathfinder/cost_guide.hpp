#pragma once

#include <array>

#include "search/pathfinder/terrain.hpp"

namespace maze::detail {

/// The index for uneven ground: the cost from every tile to each of a few far-flung landmarks, in
/// 16 bits. A route costs at least what it brings one nearer to a landmark. That stays true when
/// tiles close or grow dearer.
class CostGuide {
 public:
  using Marks = std::array<std::uint16_t, 8>;

  /// The landmarks lie in the region of an open tile.
  CostGuide(const Terrain& terrain, Position inside);

  /// What `least_cost` needs to know of some goals.
  [[nodiscard]] Marks marks_of(std::span<const Position> goals) const;

  /// No route from a tile to any of the goals is cheaper.
  [[nodiscard]] double least_cost(Position from, const Marks& goals) const {
    constexpr double rounding = 1.01;
    const Marks& here = marks_[place_in(size_, from)];
    double least = 0;
    for (std::size_t i = 0; i < here.size(); ++i)
      least = std::max(least, (here[i] - goals[i] - rounding) * units_[i]);
    return least;
  }

 private:
  Size size_;
  std::array<double, Marks().size()> units_{};
  std::vector<Marks> marks_;  // 0 where there is no route
};

}  // namespace maze::detail
