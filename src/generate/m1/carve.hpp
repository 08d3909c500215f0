// The carving algorithms of `M1` IDs.
#pragma once

#include "generate/m1/cells.hpp"
#include "maze/generate.hpp"
#include "maze/random.hpp"

namespace maze::detail::m1 {

/// A perfect maze: one route between any two cells.
Cells carve(Algorithm algorithm, Size size, Random& random, const Progress& progress = {});

/// Opens a wall in dead ends until this many thousandths of them are gone.
void add_loops(Cells& cells, int thousandths, Random& random);

}  // namespace maze::detail::m1
