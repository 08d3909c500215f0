// The shortest routes between many pairs in a maze: chooses between the two indexes and plain
// searches.
#include "maze/pairs.hpp"
#include "maze/plan.hpp"
#include "maze/solve.hpp"
#include "model/ends.hpp"
#include "search/routes/pair_index.hpp"

namespace maze {
namespace {

// Measured: the index costs about as much as this many searches, and a search as much as a step of
// elimination for every few tiles.
constexpr std::size_t searches_per_index = 32;
constexpr std::size_t tiles_per_step = 4;
// The index takes about 30 bytes a tile, which is 2 GB at this size.
constexpr std::size_t most_indexed_tiles = std::size_t{1} << 26U;

using Lengths = std::vector<std::optional<std::size_t>>;

/// For grids with open areas, where a `Pathfinder` is faster than a `PairIndex`.
Lengths search_open_areas(const Grid& grid, std::span<const PlacePair> pairs,
                          const Progress& progress) {
  Lengths lengths;
  lengths.reserve(pairs.size());
  for (const auto length : path_lengths(Pathfinder(grid), pairs, progress))
    lengths.push_back(length ? std::optional(length->moves) : std::nullopt);
  return lengths;
}

Lengths search_each(const Layout& layout, std::span<const PlacePair> pairs,
                    const Progress& progress) {
  const Grid* grid = layout.grid();
  std::optional<detail::PairIndex> index;
  if (grid != nullptr && pairs.size() >= searches_per_index &&
      grid->place_count() <= most_indexed_tiles) {
    if (detail::is_mostly_corridors(*grid))
      index = detail::PairIndex::build(*grid, pairs.size() * grid->place_count() / tiles_per_step);
    if (!index) return search_open_areas(*grid, pairs, progress);
  }
  const Layout bare = layout.with_ends({});
  const auto length = [&](PlacePair pair) -> std::optional<std::size_t> {
    if (grid != nullptr && !(grid->is_open(pair.from) && grid->is_open(pair.to)))
      return std::nullopt;
    if (index) return index->distance(pair.from, pair.to);
    return solve(bare.with_ends({{pair.from}, {pair.to}}), {.routes = false}).front().moves;
  };
  Lengths lengths;
  lengths.reserve(pairs.size());
  for (const PlacePair pair : pairs) {
    lengths.push_back(length(pair));
    if (progress)
      progress("solving", static_cast<double>(lengths.size()) / static_cast<double>(pairs.size()));
  }
  return lengths;
}

/// The plan of rooms that are no more than cells with walls between them.
std::optional<Plan> plan_if_plain(const Graph& graph) {
  for (Place room = 0; room < graph.place_count(); ++room) {
    if (graph.jump(room) != no_place) return std::nullopt;
  }
  auto plan = Plan::of(graph);
  const bool is_plain =
      plan && plan->odd_passages() == 0 && area(lattice_size(plan->size())) <= most_indexed_tiles;
  return is_plain ? std::move(plan) : std::nullopt;
}

/// As tiles, rooms get the index and the fast searches, and every route takes twice the moves.
Lengths search_as_tiles(const Plan& plan, std::span<const PlacePair> pairs,
                        const Progress& progress) {
  const Grid tiles = plan.tiles();
  std::vector<PlacePair> on_tiles;
  on_tiles.reserve(pairs.size());
  for (const auto [from, to] : pairs)
    on_tiles.push_back({tiles.place(plan.tile_of(from)), tiles.place(plan.tile_of(to))});
  Lengths lengths = search_each(tiles, on_tiles, progress);
  for (auto& length : lengths) {
    if (length) *length /= 2;
  }
  return lengths;
}

}  // namespace

Lengths route_lengths(const Layout& layout, std::span<const PlacePair> pairs,
                      const Progress& progress) {
  for (const auto [from, to] : pairs)
    detail::require_place(std::max(from, to), layout.place_count());
  const Graph* graph = layout.graph();
  const auto plan =
      graph != nullptr && pairs.size() >= searches_per_index ? plan_if_plain(*graph) : std::nullopt;
  return plan ? search_as_tiles(*plan, pairs, progress) : search_each(layout, pairs, progress);
}

}  // namespace maze
