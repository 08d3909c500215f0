#include "solve/strategies.hpp"
#include "solve/waves.hpp"

namespace maze::detail {

std::optional<Solution> search_tile_waves(const Grid& grid, Place start, const Progress& progress) {
  if (Waves::is_too_thin(grid.size())) return std::nullopt;
  Waves waves(grid.size(), [&grid](Position at) {
    const Word here = tiles_from(grid, at);
    return Waves::Joins{here & here >> 1U, here & tiles_from(grid, at + Direction::south)};
  });
  std::vector<Position> goals;
  for (const Place goal : grid.ends().goals) goals.push_back(grid.position(goal));
  auto path = waves.search(std::array{grid.position(start)}, goals, progress);
  if (!path) return Solution{start};
  return Solution{start, grid.place(path->to), path->route.size(), std::move(path->route)};
}

}  // namespace maze::detail
