#pragma once

#include <rapidcheck.h>

#include <functional>
#include <vector>

#include "maze/generate.hpp"

// Property tests. RapidCheck makes every choice here, so a case that fails shrinks toward a small
// maze with few walls, and the maze is printed with it.
namespace maze::test {

/// The algorithms that carve a maze of cells.
inline constexpr std::array carvers{Algorithm::backtracker, Algorithm::kruskal, Algorithm::prim,
                                    Algorithm::wilson, Algorithm::eller};

/// Checks a property, in which the functions below may be called.
void for_all_cases(const std::function<void()>& property);

/// A number in a range, ends included. It shrinks toward `least`.
int any_number(int least, int most);
inline bool any_flag() { return any_number(0, 1) == 1; }
/// `count` numbers from 0 to `bound - 1`.
std::vector<unsigned> any_numbers(std::size_t count, std::size_t bound);
/// Up to a hundred such numbers; a case can shrink by leaving some out.
std::vector<unsigned> any_list(std::size_t bound);

template <class Items>
auto any_of(const Items& items) {
  return items[static_cast<std::size_t>(any_number(0, static_cast<int>(std::size(items)) - 1))];
}

inline Size any_size(Size most) { return {any_number(1, most.width), any_number(1, most.height)}; }

/// Tiles of which about `wall_percent` in a hundred are walls, with up to three starts and goals.
Grid any_grid(Size size, int wall_percent);
/// Rooms with one-way passages, self-links and chains of jumps.
Graph any_graph(int most_rooms);
/// A small maze of either form.
Layout any_maze();

}  // namespace maze::test
