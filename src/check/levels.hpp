// How difficulty scores map to the five levels.
#pragma once

#include <array>

#include "maze/layout.hpp"

namespace maze::detail {

/// The difficulty at which each of the levels 1 to 5 begins. These bands are fixed.
inline constexpr std::array level_floors{0.0, 60.0, 180.0, 500.0, 1500.0};

/// A maze of tiles takes two moves from cell to cell. A move on a shape therefore counts twice, so
/// that mazes of one level look alike on paper.
inline std::size_t score_of_a_move(const Layout& layout) {
  return layout.shape() != nullptr ? 2 : 1;
}

}  // namespace maze::detail
