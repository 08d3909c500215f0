// The steps that turn a mesh into the maze of a shape.
#pragma once

#include "generate/m2/mesh.hpp"
#include "maze/generate.hpp"

namespace maze::detail::m2 {

/// Makes crossings in a mesh of squares, where one passage goes under another, and opens both.
/// Returns whether there was room for any.
bool add_crossings(Mesh& mesh, Random& random);

/// Opens passages until there is just one route between any two cells. Those that are open already
/// stay, and must form no loop. The mesh must be in one piece.
void carve(Mesh& mesh, Algorithm algorithm, Random& random, const Progress& progress);

/// Opens a wall in this share of the dead ends.
void add_loops(Mesh& mesh, int thousandths, Random& random);

}  // namespace maze::detail::m2
