// Which places of a maze a player can get to.
#pragma once

#include <vector>

#include "base/bits.hpp"
#include "maze/layout.hpp"

namespace maze::detail {

/// The places that players get to: where they can stand, and the rooms that they only jump out of.
Bits reachable(const Layout& layout, const std::vector<Place>& starts);

}  // namespace maze::detail
