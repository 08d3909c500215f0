// Measures whether a puzzle is too dull to print in a book.
#pragma once

#include "maze/layout.hpp"

namespace maze::detail {

/// The turns and choices along the route from the first start.
struct Interest {
  std::size_t turns = 0;          ///< Not the zigzag of triangles in a row, nor the bend of a ring
  std::size_t side_branches = 0;  ///< That are at least two cells deep
};

/// For a shape, or for a race of cells on a lattice. Throws if the maze lacks its ends.
Interest interest_of(const Layout& layout);

}  // namespace maze::detail
