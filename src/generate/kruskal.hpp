#pragma once

#include "core/random.hpp"
#include "generate/cells.hpp"
#include "generate/pace.hpp"

namespace maze::detail {

void kruskal(Cells& cells, Random& random, Pace pace);

}  // namespace maze::detail
