#include "search/routes/strategies.hpp"

#include "generate/m1/carve.hpp"
#include "maze/pairs.hpp"
#include "search/routes/pair_index.hpp"
#include "search/routes/plain_search.hpp"
#include "support/generators.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

using namespace detail;
using namespace detail::m1;

/// Lengths on both sides of the edges of a block, a word and a word of cells.
int awkward_length() { return any_of(std::array{8, 9, 16, 32, 64, 128}) + any_number(-2, 2); }

Size awkward_size() { return {awkward_length(), awkward_length()}; }

Place any_tile(Size size) { return any_numbers(1, area(size))[0]; }

Place open_tile(const Grid& grid) {
  Place tile = any_tile(grid.size());
  while (!grid.is_open(tile)) tile = static_cast<Place>((tile + 1) % grid.place_count());
  return tile;
}

/// A carved maze, cropped so that its lattice has any phase, with some tiles shut and some border
/// gaps, and with ends anywhere: on cells, passages or posts.
Grid lattice_maze() {
  const Size size = awkward_size();
  Random random(static_cast<unsigned>(any_number(0, 1'000'000)));
  Cells cells = carve(any_of(carvers), {size.width / 2 + 1, size.height / 2 + 1}, random);
  add_loops(cells, 500 * any_number(0, 2), random);
  const Grid whole = cells.to_grid();
  const Position crop{any_number(0, 1), any_number(0, 1)};
  Bits damaged(area(size));
  for (const Place tile :
       any_numbers(area(size) * static_cast<unsigned>(any_number(0, 2)) / 100, area(size)))
    damaged.set(tile);
  Bits open;
  for (Place tile = 0; tile < area(size); ++tile) {
    const Position at{position_in(size, tile).row + crop.row,
                      position_in(size, tile).column + crop.column};
    const bool is_post = at.row % 2 == 0 && at.column % 2 == 0;
    open.push_back(!is_post && whole.is_open(at) != damaged[tile]);
  }
  const Ends ends{{any_tile(size)},
                  any_numbers(static_cast<unsigned>(any_number(1, 3)), area(size))};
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
  for_all_cases([&applied] {
    for (int maze = 0; maze < 3; ++maze) {
      const Grid grid = lattice_maze();
      expect_as_plain(grid, solve(grid)[0]);
      if (search_lattice(grid, grid.ends().starts[0])) ++applied;
    }
  });
  EXPECT_GT(applied, 400);
}

TEST(Strategies, TheOtherSearchesEqualThePlainOne) {
  for_all_cases([] {
    const int walls = any_number(0, 49);
    const Grid grid = any_grid(awkward_size(), walls);
    const Place start = grid.ends().starts[0];
    expect_as_plain(grid, search_bytes(grid, start));
    if (const auto waves = search_tile_waves(grid, start); waves || walls < 5)
      expect_as_plain(grid, waves);
    expect_as_plain(grid, solve(grid)[0]);
    const Grid one_goal = grid.with_ends({{start}, {grid.ends().goals[0]}});
    if (const auto field = search_astar(one_goal, start); field || walls < 5)
      expect_as_plain(one_goal, field);
  });
}

TEST(Strategies, DeclineWhatTheyDoNotSuit) {
  const Grid field({40, 40}, std::vector<Word>(25, ~Word{0}), {{0}, {1599}});
  EXPECT_FALSE(search_lattice(field, 0));
  std::string long_way_round = "SWE\n";
  for (int row = 0; row < 20; ++row) long_way_round += "XWX\n";
  EXPECT_FALSE(search_astar(*maze_of(long_way_round + "XXX\n").grid(), 0));
  EXPECT_FALSE(is_mostly_corridors(field));
  EXPECT_FALSE(PairIndex::build(field, 1000));
}

TEST(Strategies, ThePairIndexEqualsThePlainSearch) {
  for_all_cases([] {
    const Grid grid = any_flag() ? lattice_maze() : any_grid(any_size({34, 20}), any_number(0, 49));
    auto index = PairIndex::build(grid, SIZE_MAX);
    for (int query = 0; query < 8; ++query) {
      const Place from = open_tile(grid);
      const Place to = open_tile(grid);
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
