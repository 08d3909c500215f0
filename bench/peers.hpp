#pragma once

#include <functional>

#include "maze/pairs.hpp"

// What we are measured against. Each peer builds its own form of the maze and all of its search
// memory beforehand, untimed, and stops at the goal.
namespace maze::bench {

/// Finds a shortest route and returns its length, or 0 if there is none.
using Search = std::function<std::size_t(PlacePair)>;

/// Breadth-first search on a padded byte array, with a flat queue.
Search plain_peer(const Grid& grid);

/// Boost.Graph's breadth-first search on a compressed sparse row graph of the open tiles.
Search boost_peer(const Grid& grid);

}  // namespace maze::bench
