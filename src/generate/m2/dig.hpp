// Dungeons and caves. For W by H cells, each has 2W+1 by 2H+1 tiles, with rock all round. Every
// open tile can be reached, by moves that are not diagonal.
#pragma once

#include <vector>

#include "maze/grid.hpp"
#include "maze/progress.hpp"
#include "maze/random.hpp"

namespace maze::detail::m2 {

inline constexpr int least_dug_side = 4;  // in cells

/// `loops` is the share, in thousandths, of the corridors between neighbours that are not needed
/// and are dug all the same.
Grid dig_dungeon(Size cells, int loops, Random& random);

Grid dig_cave(Size cells, Random& random, const Progress& progress);

/// The tiles with a start and a goal that are a long way apart. Both are among `sites`, of which
/// there are at least two.
Grid with_far_ends(const Grid& tiles, const std::vector<Place>& sites);

}  // namespace maze::detail::m2
