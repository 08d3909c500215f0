// The strategy of `solve` for grids with open areas.
#include "search/routes/strategies.hpp"
#include "search/routes/waves.hpp"
#include "search/tile_words.hpp"

namespace maze::detail {

namespace {

/// Whether some of the open tiles, on a sample of the rows, lie in open squares of 3x3. Elsewhere a
/// wave has few tiles in each block, and bitboards gain nothing. The step between the sampled rows
/// is prime, so that it does not fall in with the period of a regular maze.
bool has_open_areas(const Grid& grid) {
  std::size_t open = 0;
  std::size_t wide = 0;
  for (int row = 0; row < grid.rows(); row += 13) {
    for (int column = 0; column < grid.columns(); column += 64) {
      const Word here = tiles_from(grid, {row, column});
      // `tall` has a bit where three rows are open; three of those side by side are a square.
      const Word tall =
          here & tiles_from(grid, {row + 1, column}) & tiles_from(grid, {row + 2, column});
      open += static_cast<std::size_t>(std::popcount(here));
      wide += static_cast<std::size_t>(std::popcount(tall & tall >> 1U & tall >> 2U));
    }
  }
  return 64 * wide > open;
}

}  // namespace

std::optional<Solution> search_tile_waves(const Grid& grid, Place start, const Progress& progress) {
  if (Waves::is_too_thin(grid.size()) || !has_open_areas(grid)) return std::nullopt;
  Waves waves(grid.size(), [&grid](Position at) {
    const Word here = tiles_from(grid, at);
    return Waves::Passages{here & here >> 1U, here & tiles_from(grid, at + Direction::south)};
  });
  std::vector<Position> goals;
  for (const Place goal : grid.ends().goals) goals.push_back(grid.position(goal));
  auto path = waves.search(std::array{grid.position(start)}, goals, progress);
  if (!path) return Solution{start};
  return Solution{start, grid.place(path->to), path->route.size(), std::move(path->route)};
}

}  // namespace maze::detail
