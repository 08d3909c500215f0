#pragma once

#include "base/random.hpp"
#include "game/discovery.hpp"

// A bot keeps no state of its own, so undo, saving and resuming need do nothing for it.
namespace maze::detail {

/// Heads for a goal that it has seen and can reach, and otherwise for the nearest unknown exit.
/// It gives nothing if it knows of neither.
std::optional<Direction> explore(const Discovery& discovery, Random& random);

/// Any of the exits, but straight back only if there is no other way or now and then.
Direction wander(std::vector<Direction> exits, std::optional<Direction> last, Random& random);

}  // namespace maze::detail
