// Places the goal of a race, and starts that are equally far from it.
#include "base/bits.hpp"
#include "generate/m1/recipe.hpp"

namespace maze::detail::m1 {
namespace {

using Layer = std::vector<Position>;

/// The cells at each distance from the goal that has at least `least` of them.
std::vector<std::pair<std::size_t, Layer>> layers_from(const Cells& cells, Position goal,
                                                       std::size_t least) {
  std::vector<std::pair<std::size_t, Layer>> layers;
  Bits seen(area(cells.size()));
  seen.set(place_in(cells.size(), goal));
  Layer layer{goal};
  for (std::size_t distance = 1; !layer.empty(); ++distance) {
    Layer next;
    for (const Position at : layer) {
      for (const Direction direction : directions) {
        if (cells.is_open(at, direction) && seen.claim(place_in(cells.size(), at + direction)))
          next.push_back(at + direction);
      }
    }
    // Far layers of a large maze are so many that a sample will do.
    if (next.size() >= least && (layers.empty() || distance > layers.back().first + distance / 256))
      layers.emplace_back(distance, next);
    layer = std::move(next);
  }
  return layers;
}

struct Spread {
  Layer starts;
  int gap = 0;  ///< Between the closest two
};

/// Takes, again and again, the cell that is farthest from those taken.
Spread spread_out(const Layer& layer, std::size_t count) {
  std::vector<int> gaps;
  for (const Position at : layer) gaps.push_back(manhattan(at, layer.front()));
  Spread spread;
  while (spread.starts.size() < count) {
    const auto farthest =
        static_cast<std::size_t>(std::max_element(gaps.begin(), gaps.end()) - gaps.begin());
    spread.gap = gaps[farthest];
    spread.starts.push_back(layer[farthest]);
    for (std::size_t i = 0; i < layer.size(); ++i) {
      const int gap = manhattan(layer[i], layer[farthest]);
      gaps[i] = spread.starts.size() == 1 ? gap : std::min(gaps[i], gap);
    }
  }
  return spread;
}

}  // namespace

std::optional<Layout> place_racers(const Cells& cells, int players) {
  const Size size = cells.size();
  Layer starts{{0, 0}};
  Position goal{size.height - 1, size.width - 1};
  if (players > 1) {
    goal = {size.height / 2, size.width / 2};
    starts.clear();
    std::uint64_t best = 0;
    for (const auto& [distance, layer] :
         layers_from(cells, goal, static_cast<std::size_t>(players))) {
      // A good race is long, and its starts are far apart.
      Spread spread = spread_out(layer, static_cast<std::size_t>(players));
      const std::uint64_t score = std::uint64_t{distance} * static_cast<std::uint64_t>(spread.gap);
      if (score <= best) continue;
      best = score;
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
