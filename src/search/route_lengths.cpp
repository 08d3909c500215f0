#include "maze/pairs.hpp"
#include "maze/solve.hpp"
#include "search/pair_index.hpp"

namespace maze {
namespace {

// Measured: the index costs about as much as this many searches, and a search as much as a step of
// elimination for every few tiles.
constexpr std::size_t searches_per_index = 32;
constexpr std::size_t tiles_per_step = 4;
constexpr std::size_t most_indexed_tiles = std::size_t{1}
                                           << 26U;  // it takes about 30 bytes for each

std::optional<detail::PairIndex> index_if_it_pays(const Layout& layout,
                                                  std::span<const PlacePair> pairs) {
  const Grid* grid = layout.grid();
  if (grid == nullptr || pairs.size() < searches_per_index ||
      grid->place_count() > most_indexed_tiles)
    return std::nullopt;
  return detail::PairIndex::build(*grid, pairs.size() * grid->place_count() / tiles_per_step);
}

}  // namespace

std::vector<std::optional<std::size_t>> route_lengths(const Layout& layout,
                                                      std::span<const PlacePair> pairs,
                                                      const Progress& progress) {
  std::optional<detail::PairIndex> index = index_if_it_pays(layout, pairs);
  const Layout bare = layout.with_ends({});
  std::vector<std::optional<std::size_t>> lengths;
  lengths.reserve(pairs.size());
  for (const PlacePair pair : pairs) {
    const Layout problem =
        bare.with_ends({{pair.from}, {pair.to}});  // refuses what is no open place
    lengths.push_back(index ? index->distance(pair.from, pair.to)
                            : solve(problem, {.routes = false}).front().moves);
    if (progress)
      progress("solving", static_cast<double>(lengths.size()) / static_cast<double>(pairs.size()));
  }
  return lengths;
}

}  // namespace maze
