#include "base/bits.hpp"
#include "generate/m1/recipe.hpp"

namespace maze::detail::m1 {
namespace {

using Level = std::vector<Position>;

/// The cells at each distance from the goal that has at least `least` of them.
std::vector<std::pair<std::size_t, Level>> levels_from(const Cells& cells, Position goal,
                                                       std::size_t least) {
  std::vector<std::pair<std::size_t, Level>> levels;
  Bits seen(area(cells.size()));
  seen.set(place_in(cells.size(), goal));
  Level level{goal};
  for (std::size_t distance = 1; !level.empty(); ++distance) {
    Level next;
    for (const Position at : level) {
      for (const Direction direction : directions) {
        if (cells.is_open(at, direction) && seen.claim(place_in(cells.size(), at + direction)))
          next.push_back(at + direction);
      }
    }
    // Far levels of a large maze are so many that a sample will do.
    if (next.size() >= least && (levels.empty() || distance > levels.back().first + distance / 256))
      levels.emplace_back(distance, next);
    level = std::move(next);
  }
  return levels;
}

struct Spread {
  Level starts;
  int gap = 0;  ///< Between the closest two
};

/// Takes, again and again, the cell that is farthest from those taken.
Spread spread_out(const Level& level, std::size_t count) {
  std::vector<int> gaps;
  for (const Position at : level) gaps.push_back(manhattan(at, level.front()));
  Spread spread;
  while (spread.starts.size() < count) {
    const auto farthest =
        static_cast<std::size_t>(std::max_element(gaps.begin(), gaps.end()) - gaps.begin());
    spread.gap = gaps[farthest];
    spread.starts.push_back(level[farthest]);
    for (std::size_t i = 0; i < level.size(); ++i) {
      const int gap = manhattan(level[i], level[farthest]);
      gaps[i] = spread.starts.size() == 1 ? gap : std::min(gaps[i], gap);
    }
  }
  return spread;
}

}  // namespace

std::optional<Layout> place_racers(const Cells& cells, int players) {
  const Size size = cells.size();
  Level starts{{0, 0}};
  Position goal{size.height - 1, size.width - 1};
  if (players > 1) {
    goal = {size.height / 2, size.width / 2};
    starts.clear();
    std::uint64_t best = 0;
    for (const auto& [distance, level] :
         levels_from(cells, goal, static_cast<std::size_t>(players))) {
      // A good race is long, and its starts are far apart.
      Spread spread = spread_out(level, static_cast<std::size_t>(players));
      const std::uint64_t merit = std::uint64_t{distance} * static_cast<std::uint64_t>(spread.gap);
      if (merit <= best) continue;
      best = merit;
      starts = std::move(spread.starts);
    }
    if (starts.empty()) return std::nullopt;
  }
  const Grid grid = cells.to_grid();
  Ends ends{{}, {grid.place(tile_of_cell(goal))}};
  for (const Position start : starts) ends.starts.push_back(grid.place(tile_of_cell(start)));
  return grid.with_ends(std::move(ends));
}

}  // namespace maze::detail::m1
