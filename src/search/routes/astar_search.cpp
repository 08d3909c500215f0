// The strategy of `solve` for scattered walls and one goal: the pathfinder's `WordSearch`.
#include "maze/pathfinder.hpp"
#include "search/pathfinder/word_search.hpp"
#include "search/routes/strategies.hpp"

namespace maze::detail {

std::optional<Solution> search_astar(const Grid& grid, Place start) {
  // A row takes at least a word, which a narrow grid would mostly waste.
  const bool is_narrow =
      std::min(grid.rows(), grid.columns()) < 16 && grid.place_count() > 1U << 16U;
  if (grid.ends().goals.size() != 1 || is_narrow) return std::nullopt;
  const Place goal = grid.ends().goals.front();
  const bool is_steep = WordSearch::is_steep(grid.position(start), grid.position(goal));
  const auto turned = [is_steep](Position at) { return is_steep ? flipped(at) : at; };
  const BitRows open = is_steep ? BitRows(grid).transposed() : BitRows(grid);

  // Flooding a word costs about as much as eight tiles do in the searches that would come next.
  const auto across =
      static_cast<std::size_t>(grid.rows()) + static_cast<std::size_t>(grid.columns());
  WordSearch search;
  const WordSearch::Result result =
      search.search(open, turned(grid.position(start)), turned(grid.position(goal)),
                    {.words = grid.place_count() / 48 + 2 * across, .rounds = 8 + across / 16});
  if (result == WordSearch::Result::gave_up) return std::nullopt;
  if (result == WordSearch::Result::no_route) return Solution{start};
  Path path;
  search.trace(open, path.tiles);
  for (Position& tile : path.tiles) tile = turned(tile);
  return Solution{start, goal, search.moves(), path.route()};
}

}  // namespace maze::detail
