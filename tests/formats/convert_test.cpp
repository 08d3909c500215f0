
#include "maze/solve.hpp"
#include "support/generators.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

std::string refusal(const std::string& text, Format format, Loss allowed = Loss::nothing) {
  return error_of([&] { convert(maze_of(text), format, allowed); });
}

TEST(Convert, TilesSurviveEveryTileFormat) {
  for_all_cases([] {
    const Grid grid = any_grid({any_number(2, 100), any_number(1, 5)}, any_number(0, 59));
    const auto& starts = grid.ends().starts;
    RC_PRE(std::none_of(starts.begin(), starts.end(),
                        [&](Place start) { return grid.is_goal(start); }));
    for (const Format format : {Format::tiles, Format::blocks})
      RC_ASSERT(maze_of(text_of(grid, format)) == Layout(grid));
    const Layout bare = grid.with_ends({});
    RC_ASSERT(document_of(text_of(bare, Format::movingai), {.need_ends = false}).layout == bare);
  });
}

TEST(Convert, RoomsSurviveWritingAndReading) {
  for_all_cases([] {
    const Graph graph = any_graph(200);
    const Layout layout = graph.with_ends({{graph.ends().starts[0]}, {graph.ends().goals[0]}});
    RC_ASSERT(maze_of(text_of(layout, Format::rooms)) == layout);
  });
}

TEST(Convert, TilesAsRoomsKeepTheirRouteLength) {
  for_all_cases([] {
    const Grid grid = any_grid({any_number(1, 34), 6}, 25);
    const Layout layout = grid.with_ends({{grid.ends().starts[0]}, {grid.ends().goals[0]}});
    RC_ASSERT(solve(maze_of(text_of(layout, Format::rooms)))[0].moves == solve(layout)[0].moves);
  });
}

TEST(Convert, CellsGoThroughTilesAndRoomsAndBack) {
  const std::string cells =
      "+---+---+---+\n| S     | G |\n+---+   +   +\n|           |\n+---+---+---+\n";
  for (const Format format : {Format::tiles, Format::blocks, Format::rooms}) {
    EXPECT_EQ(text_of(maze_of(text_of(maze_of(cells), format)), Format::lines), cells);
  }
  EXPECT_THAT(convert(maze_of(cells), Format::tiles).notes[0].message,
              HasSubstr("twice the moves"));
}

TEST(Convert, SaysWhatWouldBeLost) {
  EXPECT_THAT(refusal(small_runner, Format::tiles, Loss::names_and_ends),
              HasSubstr("2 jumps (snakes and ladders)"));
  EXPECT_THAT(refusal("A1 * B1 * * *\nB1 * * * * *\n", Format::lines),
              HasSubstr("1 one-way or crooked passage"));
  EXPECT_THAT(refusal("#S###\n#E  #\n#####\n", Format::lines),
              HasSubstr("two ends that fall in one cell"));
  EXPECT_THAT(refusal(small_race, Format::lines), HasSubstr("its shape"));
  EXPECT_THAT(refusal(small_race, Format::rooms), HasSubstr("all but the first of its 2 starts"));
  EXPECT_THAT(refusal(small_race, Format::movingai), HasSubstr("its starts and goals"));
  EXPECT_THAT(refusal("hall * den * * *\nden * * * hall *\n", Format::tiles),
              HasSubstr("the rooms' names"));
  EXPECT_THAT(error_of([] {
                convert(maze_of(small_race).with_ends({{0}, {0}}), Format::tiles);
              }),
              HasSubstr("both start and goal"));
}

TEST(Convert, LosesNamesAndEndsOnlyWhenAllowed) {
  EXPECT_EQ(text_of(maze_of("hall * den * * *\nden * * * hall *\n"), Format::blocks,
                    Loss::names_and_ends),
            "#####\n#S E#\n#####\n");
  EXPECT_THAT(convert(maze_of(small_race), Format::movingai, Loss::names_and_ends).notes[0].message,
              HasSubstr("left out its starts and goals"));
}

}  // namespace
}  // namespace maze::test
