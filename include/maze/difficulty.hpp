// How hard a maze is, as a score and as a level.
#pragma once

#include <optional>

#include "maze/layout.hpp"

namespace maze {

inline constexpr int easiest_level = 1;
inline constexpr int hardest_level = 5;

/// The mean number of moves that a seeded explorer takes, who remembers where it has been and
/// tends toward the goal. It is a proxy for how hard people find the maze, and is the same on every
/// run. A move on a shape counts twice, as a race's passage and cell do. There is none without a
/// route, or past the play limit.
std::optional<double> difficulty(const Layout& layout);

/// The level that a difficulty falls in.
int level_of(double difficulty);

}  // namespace maze
