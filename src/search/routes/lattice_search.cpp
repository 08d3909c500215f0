// The strategy of `solve` for cells with walls between them. It searches the cells, which are a
// quarter of the tiles.
#include <algorithm>

#include "maze/geometry.hpp"
#include "search/routes/strategies.hpp"
#include "search/routes/waves.hpp"
#include "search/tile_words.hpp"

namespace maze::detail {
namespace {

constexpr Word even_bits = 0x5555555555555555U;

/// Bits 0, 2, 4 and so on, moved together: `.d.c.b.a` becomes `....dcba`.
Word every_second(Word bits) {
  bits &= even_bits;
  bits = (bits | bits >> 1U) & 0x3333333333333333U;
  bits = (bits | bits >> 2U) & 0x0F0F0F0F0F0F0F0FU;
  bits = (bits | bits >> 4U) & 0x00FF00FF00FF00FFU;
  bits = (bits | bits >> 8U) & 0x0000FFFF0000FFFFU;
  return (bits | bits >> 16U) & 0xFFFFFFFFU;
}

/// Whether the tiles on every second row and column from `first` are walls. A route neither passes
/// a goal nor comes back to its start, so those may be open.
bool has_posts_from(const Grid& grid, Position first, Place start) {
  for (int row = first.row; row < grid.rows(); row += 2) {
    for (int column = first.column; column < grid.columns(); column += 64) {
      for (Word open = tiles_from(grid, {row, column}) & even_bits; open != 0; open &= open - 1) {
        const Place post = grid.place({row, column + std::countr_zero(open)});
        if (post != start && !grid.is_goal(post)) return false;
      }
    }
  }
  return true;
}

/// The way from a start or a goal to a cell: no move from a cell, one from a passage, two from a
/// post.
struct Approach {
  Place end;
  Route moves;
  Position cell;
};

class Lattice {
 public:
  Lattice(const Grid& grid, Position first_cell) : grid_(grid), first_(first_cell) {}

  [[nodiscard]] Size cells() const {
    return {(grid_.columns() - first_.column + 1) / 2, (grid_.rows() - first_.row + 1) / 2};
  }

  [[nodiscard]] Waves::Passages passages_at(Position cell) const {
    const Position at{first_.row + 2 * cell.row, first_.column + 2 * cell.column};
    // A passage needs three open tiles in a line: the cell, the wall's tile and the next cell.
    const Word here = tiles_from(grid_, at);
    return {every_second(here & here >> 1U & tiles_from(grid_, {at.row, at.column + 2})),
            every_second(here & tiles_from(grid_, {at.row + 1, at.column}) &
                         tiles_from(grid_, {at.row + 2, at.column}))};
  }

  /// How many moves a tile is from the cells.
  [[nodiscard]] std::size_t offset(Position tile) const {
    return (tile.row % 2 == first_.row ? 0U : 1U) + (tile.column % 2 == first_.column ? 0U : 1U);
  }

  void add_approaches(Place end, Position tile, const Route& moves,
                      std::vector<Approach>& approaches) const {
    if (offset(tile) == 0)
      return approaches.push_back({end, moves, {tile.row / 2, tile.column / 2}});
    for (const Direction direction : directions) {
      if (!grid_.is_open(tile + direction) || offset(tile + direction) > offset(tile)) continue;
      Route longer = moves;
      longer.push_back(direction);
      add_approaches(end, tile + direction, longer, approaches);
    }
  }

 private:
  const Grid& grid_;
  Position first_;
};

std::vector<Position> cells_of(const std::vector<Approach>& approaches) {
  std::vector<Position> cells(approaches.size());
  std::transform(approaches.begin(), approaches.end(), cells.begin(),
                 [](const Approach& approach) { return approach.cell; });
  return cells;
}

const Approach& approach_to(Position cell, const std::vector<Approach>& approaches) {
  return *std::find_if(approaches.begin(), approaches.end(),
                       [cell](const Approach& approach) { return approach.cell == cell; });
}

Solution search(const Grid& grid, const Lattice& lattice, Place start, const Progress& progress) {
  std::vector<Approach> ways_in;
  lattice.add_approaches(start, grid.position(start), {}, ways_in);
  // The seeds of a wave must be equally far from their ends, so each kind of goal gets a search.
  std::array<std::vector<Approach>, 3> ways_out;
  for (const Place end : grid.ends().goals)
    lattice.add_approaches(end, grid.position(end), {},
                           ways_out[lattice.offset(grid.position(end))]);

  Waves waves(lattice.cells(), [&lattice](Position cell) { return lattice.passages_at(cell); });
  Solution best{start};
  for (const std::vector<Approach>& exits : ways_out) {
    const auto path =
        exits.empty() ? std::nullopt : waves.search(cells_of(ways_in), cells_of(exits), progress);
    if (!path) continue;
    const Approach& exit = approach_to(path->to, exits);
    Route route = approach_to(path->from, ways_in).moves;
    const std::size_t first = route.size();
    route.reserve(first + 2 * path->route.size() + exit.moves.size());
    route.resize(first + 2 * path->route.size());
    Direction* tile_move = route.data() + first;
    for (const Direction move : path->route) tile_move = std::fill_n(tile_move, 2, move);
    std::transform(exit.moves.rbegin(), exit.moves.rend(), std::back_inserter(route), opposite);
    if (!best.moves || route.size() < *best.moves)
      best = {start, exit.end, route.size(), std::move(route)};
  }
  return best;
}

}  // namespace

std::optional<Solution> search_lattice(const Grid& grid, Place start, const Progress& progress) {
  // A goal this near can be reached without touching a cell.
  const auto is_near = [&](Place goal) {
    return manhattan(grid.position(goal), grid.position(start)) <= 2;
  };
  if (std::any_of(grid.ends().goals.begin(), grid.ends().goals.end(), is_near)) return std::nullopt;
  for (const Position post : {Position{0, 0}, {1, 1}, {0, 1}, {1, 0}}) {
    const Lattice lattice(grid, {1 - post.row, 1 - post.column});
    if (!Waves::is_too_thin(lattice.cells()) && has_posts_from(grid, post, start))
      return search(grid, lattice, start, progress);
  }
  return std::nullopt;
}

}  // namespace maze::detail
