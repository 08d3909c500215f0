#pragma once

#include <optional>

#include "picture/decode/grid_finder.hpp"

namespace maze::detail {

/// The lattice of a picture that has been straightened and cut to its outer wall. Its edges are too
/// ragged for `find_tiling`, so this goes by the middles of the walls, which are about `corridor`
/// pixels apart. The caller has yet to check the tiles against the pixels.
std::optional<Tiling> find_ragged_lattice(const Ink& ink, double corridor);

}  // namespace maze::detail
