// Kruskal's algorithm for `M1` IDs.
#pragma once

#include "base/pace.hpp"
#include "generate/m1/cells.hpp"
#include "maze/random.hpp"

namespace maze::detail::m1 {

void kruskal(Cells& cells, Random& random, Pace pace);

}  // namespace maze::detail::m1
