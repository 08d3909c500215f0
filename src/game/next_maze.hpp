#pragma once

#include "game/session.hpp"

namespace maze::detail {

/// Another game for the same players under the same options, in a generated maze: of the same
/// level, or the next one. Past the hardest level, a harder maze is a larger one.
Setup next_setup(const Session& finished, bool harder);

}  // namespace maze::detail
