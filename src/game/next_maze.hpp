#pragma once

#include "game/session.hpp"
#include "maze/generate.hpp"

namespace maze::detail {

/// A maze of a level for some players to race or run in.
Generated maze_for(Game game, int level, int players, std::uint64_t seed, double aspect = 0);

/// Another game for the same players under the same options, in a generated maze: of the same
/// level, or the next one. Past the hardest level, a harder maze is a larger one.
Setup next_setup(Setup setup, bool harder, double aspect = 0);

}  // namespace maze::detail
