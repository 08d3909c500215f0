#include "search/strategies.hpp"

#include <rapidcheck.h>

#include "generate/m1/carve.hpp"
#include "maze/pairs.hpp"
#include "search/pair_index.hpp"
#include "search/plain_search.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

using namespace detail;
using namespace detail::m1;

/// Lengths on both sides of the edges of a block, a word and a word of cells.
int awkward_length(Random& random) {
  const int edge = random.pick(std::vector{8, 9, 16, 32, 64, 128});
  return edge + static_cast<int>(random.below(5)) - 2;
}

Size awkward_size(Random& random) {
  const int width = awkward_length(random);
  return {width, awkward_length(random)};
}

Place open_tile(const Grid& grid, Random& random) {
  while (true) {
    if (const Place tile = random.below(grid.place_count()); grid.is_open(tile)) return tile;
  }
}

/// A carved maze, cropped so that its lattice has any phase, with some tiles shut and some border
/// gaps, and with ends anywhere: on cells, passages or posts.
Grid lattice_maze(Random& random) {
  const Size size = awkward_size(random);
  Cells cells = carve(algorithms[random.below(algorithms.size())],
                      {size.width / 2 + 1, size.height / 2 + 1}, random);
  add_loops(cells, static_cast<int>(random.below(3)) * 500, random);
  const Grid whole = cells.to_grid();
  const Position crop{static_cast<int>(random.below(2)), static_cast<int>(random.below(2))};
  const unsigned damage = random.below(3);
  Bits open;
  for (Place tile = 0; tile < area(size); ++tile) {
    const Position at{position_in(size, tile).row + crop.row,
                      position_in(size, tile).column + crop.column};
    const bool is_post = at.row % 2 == 0 && at.column % 2 == 0;
    open.push_back(!is_post && whole.is_open(at) != (random.below(100) < damage));
  }
  Ends ends{{random.below(area(size))}, {}};
  for (std::uint32_t goals = 1 + random.below(3); goals > 0; --goals)
    ends.goals.push_back(random.below(area(size)));
  for (const auto* places : {&ends.starts, &ends.goals}) {
    for (const Place end : *places) open.set(end);
  }
  return {size, std::move(open).take(), ends};
}

void expect_as_plain(const Grid& grid, const std::optional<Solution>& solution) {
  const Place start = grid.ends().starts[0];
  RC_ASSERT(solution.has_value());
  RC_ASSERT(solution->moves == plain_search(grid, start).moves);
  if (!solution->moves) return;
  RC_ASSERT(solution->route.size() == *solution->moves);
  RC_ASSERT(trace(grid, start, solution->route).back() == solution->to);
  RC_ASSERT(grid.is_goal(solution->to));
}

TEST(Strategies, TheLatticeSearchEqualsThePlainOne) {
  int applied = 0;
  for_random_cases([&applied](Random& random, int /*size*/) {
    for (int maze = 0; maze < 3; ++maze) {
      const Grid grid = lattice_maze(random);
      expect_as_plain(grid, solve(grid)[0]);
      if (search_lattice(grid, grid.ends().starts[0])) ++applied;
    }
  });
  EXPECT_GT(applied, 400);
}

TEST(Strategies, TheOtherSearchesEqualThePlainOne) {
  for_random_cases([](Random& random, int size) {
    const Grid grid = random_grid(random, awkward_size(random), static_cast<unsigned>(size / 2));
    const Place start = grid.ends().starts[0];
    expect_as_plain(grid, search_bytes(grid, start));
    if (const auto waves = search_tile_waves(grid, start); waves || size < 10)
      expect_as_plain(grid, waves);
    expect_as_plain(grid, solve(grid)[0]);
    const Grid one_goal = grid.with_ends({{start}, {grid.ends().goals[0]}});
    expect_as_plain(one_goal, search_field(one_goal, start, {SIZE_MAX, SIZE_MAX}));
  });
}

TEST(Strategies, DeclineWhatTheyDoNotSuit) {
  Random random(1);
  const Grid field = random_grid(random, {40, 40}, 0).with_ends({{0}, {1599}});
  EXPECT_FALSE(search_lattice(field, 0));
  EXPECT_FALSE(search_field(field, 0, {.visits = 10, .detour = 1000}));
  EXPECT_FALSE(search_field(*maze_of("SWE\nXWX\nXXX\n").grid(), 0, {.visits = 1000, .detour = 2}));
  EXPECT_FALSE(PairIndex::build(field, 1000));
}

TEST(Strategies, ThePairIndexEqualsThePlainSearch) {
  for_random_cases([](Random& random, int size) {
    const Grid grid =
        size % 2 == 0 ? lattice_maze(random)
                      : random_grid(random, {1 + size / 3, 1 + static_cast<int>(random.below(20))},
                                    random.below(50));
    auto index = PairIndex::build(grid, SIZE_MAX);
    for (int query = 0; query < 8; ++query) {
      const Place from = open_tile(grid, random);
      const Place to = open_tile(grid, random);
      RC_ASSERT(index->distance(from, to) ==
                plain_search(grid.with_ends({{from}, {to}}), from).moves);
    }
  });
}

TEST(Strategies, ThePairIndexKnowsARingWithoutJunctions) {
  const Layout ring = maze_of("SXXXW\nXWWXW\nXXXXW\nWWWWE\n");
  EXPECT_THAT(route_lengths(ring, std::vector<PlacePair>(1000, {1, 10})), testing::Each(3));
  EXPECT_THAT(route_lengths(ring, std::vector<PlacePair>(1000, {1, 19})),
              testing::Each(std::nullopt));
}

}  // namespace
}  // namespace maze::test
