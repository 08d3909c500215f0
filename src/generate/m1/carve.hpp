#pragma once

#include "base/random.hpp"
#include "generate/m1/cells.hpp"
#include "maze/generate.hpp"

// FROZEN: maze IDs depend on every random number that the code of this folder draws, and on what
// it does with it. A change that alters any maze needs a new ID version beside this one.
namespace maze::detail::m1 {

/// A perfect maze: one route between any two cells.
Cells carve(Algorithm algorithm, Size size, Random& random, const Progress& progress = {});

/// Opens a wall in dead ends until this many thousandths of them are gone.
void add_loops(Cells& cells, int thousandths, Random& random);

}  // namespace maze::detail::m1
