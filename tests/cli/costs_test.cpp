#include "maze/pathfinder.hpp"
#include "maze/solve.hpp"
#include "search/routes/cheapest_routes.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

const std::string lake = "#######\n#S~~~E#\n#.....#\n#######\n";

TEST(SolveWithCosts, TakesTheCheapestRoute) {
  const Scratch here;
  here.write("m", lake);
  EXPECT_THAT(here.run("maze solve m --cost '~=3' --diagonal --json").out,
              testing::AllOf(HasSubstr(R"("moves":4,"cost":4.828427124746)"),
                             HasSubstr(R"("route":"SE E E NE")")));
  EXPECT_THAT(here.run("maze solve m --cost '~=3' --json").out,
              HasSubstr(R"("moves":6,"cost":6.0,"route":"SEEEEN")"));
  EXPECT_THAT(here.run("maze solve m --cost '~=0.5' --cost E=2 --diagonal").out,
              StartsWith("From 1,1 to 1,5: 4 moves, at a cost of 3.5000\n  Route:      E E E E\n"));
  EXPECT_EQ(here.run("maze solve m --cost '~=1.25' --pairs -", "1,1 1,5\n1,1 0,0\n").out,
            "4.7500\n-\n");
  const Result shut = here.run("maze solve - --diagonal --json", "S W\nW E\n");
  EXPECT_EQ(shut.status, 1);
  EXPECT_THAT(shut.out, HasSubstr(R"("moves":null,"cost":null,"route":null)"));
}

TEST(SolveWithCosts, WritesADistanceForEachTile) {
  const Scratch here;
  here.write("m", "type octile\nheight 2\nwidth 4\nmap\n.W.@\n..@.\n");
  ASSERT_EQ(here.run("maze solve m --to 0,0 --distances -o d.csv").status, 0);
  EXPECT_EQ(here.read("d.csv"), "0,,,\n1,2,,\n");
  EXPECT_EQ(here.run("maze solve m --to 0,0 --distances --diagonal --cost W=3").out,
            "0.0000,1.0000,4.0000,\n1.0000,1.4142,,\n");
  EXPECT_EQ(here.run("maze solve m --to 0,0 --distances --json").out,
            R"({"format":"movingai","distances":[[0,null,null,null],[1,2,null,null]]})"
            "\n");
}

TEST(SolveWithCosts, PicturesShowTheSameRouteAndHeat) {
  const Scratch here;
  here.write("m", lake);
  const std::string moves = " m --cost '~=3' --diagonal";
  EXPECT_THAT(here.run("maze draw --solution" + moves).out,
              HasSubstr("██S ░░░░░░E ██\n██  • • •   ██\n"));
  EXPECT_EQ(here.run("maze solve -o -" + moves).out, here.run("maze draw --solution" + moves).out);
  EXPECT_THAT(here.run("maze draw --heat" + moves).out,
              HasSubstr("██S 7 5 2 E ██\n██8 6 5 3 2 ██\n"));
  EXPECT_THAT(here.run("maze solve -o r.dot" + moves + " && cat r.dot").out,
              HasSubstr("8 -> 16 [taillabel=SE, penwidth=4"));
}

TEST(SolveWithCosts, TintsWholeTilesWhereWallsCouldBeThin) {
  const Scratch here;
  here.write("m", "#######\n#S.~~E#\n#.#~#.#\n#.....#\n#######\n");
  EXPECT_THAT(here.run("maze draw m --cost '~=5'").out,
              HasSubstr("██S   ░░░░E ██\n██  ██░░██  ██\n"));
}

TEST(SolveWithCosts, RefusesWithTheReason) {
  const Scratch here;
  here.write("m", lake);
  for (const std::string cost : {"0", "-1", "nan", "inf", "1e999", "1e299", "", "3x"})
    EXPECT_THAT(here.run("maze solve m --cost '~=" + cost + "'").err,
                HasSubstr("is not a number above 0"));
  for (const auto& [line, reason] : std::vector<std::pair<std::string, std::string>>{
           {"solve m --cost 3", "not a symbol with its cost"},
           {"solve m --cost '~=2,.=3'", "once for each symbol"},
           {"solve m --cost '~=2' --cost '~=3'", "two costs"},
           {"solve runner --diagonal", "--diagonal is for a maze of tiles"},
           {"solve runner --distances", "--distances is for a maze of tiles"},
           {"draw runner --cost A=2", "no grid of symbols"},
           {"solve race --distances -o d.png", "writes CSV"},
           {"solve race --distances --pairs m", "one at a time"}}) {
    const Result result = here.run("maze " + line);
    EXPECT_EQ(result.status, 2) << line;
    EXPECT_THAT(result.err, HasSubstr(reason));
  }
  EXPECT_THAT(here.files(), ElementsAre("m"));
}

TEST(SolveWithCosts, ManyStartsGetWhatEachWouldAlone) {
  const Layout layout = maze_of("S S S W S\nS X X W W\nS W X X S\nS S X E S\n");
  const Grid& grid = *layout.grid();
  const auto cost_of = [&](Position at) {
    return grid.is_open(at) ? std::optional(1.0 + at.column % 3) : std::nullopt;
  };
  const Pathfinder map(grid.size(), cost_of, Ways::eight);
  const std::vector<Solution> all = solve(layout, {.pathfinder = &map});
  ASSERT_EQ(all.size(), 10);
  for (const Solution& solution : all) {
    const Solution alone =
        solve(layout.with_ends({{solution.from}, layout.goals()}), {.pathfinder = &map})[0];
    EXPECT_NEAR(solution.cost.value_or(-1), alone.cost.value_or(-1), 1e-9);
    EXPECT_EQ(solution.moves.value_or(0), solution.route.size());
    Position at = grid.position(solution.from);
    for (const Direction move : solution.route) at = at + move;
    EXPECT_EQ(grid.place(at), solution.moves ? solution.to : solution.from);
  }
  EXPECT_EQ(detail::cheapest_tree(layout, map).size(), 9);
}

}  // namespace
}  // namespace maze::test
