#include <sstream>

#include "maze/generate.hpp"
#include "maze/image.hpp"
#include "maze/solve.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

std::string drawn(const Layout& layout, PictureFormat format, const DrawOptions& options = {}) {
  std::ostringstream out;
  draw(out, layout, format, options);
  return out.str();
}

const std::string lattice = "#####\n#S#E#\n# # #\n#   #\n#####\n";
const std::string tangled = "a\"&\\ * b * * *\nb * a\"&\\ * * *\n";

TEST(Draw, UsesThinWallsOnALatticeAndBlocksElsewhere) {
  EXPECT_EQ(drawn(maze_of(lattice), PictureFormat::text, {.solution = true}),
            "┌───┬───┐\n"
            "│ S │ E │\n"
            "│ • ╵ • │\n"
            "│ • • • │\n"
            "└───────┘\n");
  EXPECT_THAT(drawn(maze_of(lattice), PictureFormat::text, {.heat = true}), HasSubstr("│ 6   3 │"));
  EXPECT_EQ(drawn(maze_of(small_race), PictureFormat::text), "S       \n████  E \nS       \n");
  EXPECT_THAT(
      error_of([] { drawn(maze_of(small_race), PictureFormat::svg, {.style = WallStyle::walls}); }),
      HasSubstr("draw them as whole tiles"));
}

TEST(Draw, LaysRoomsOutWithTheirJumpsAndOneWayPassages) {
  EXPECT_EQ(drawn(maze_of("A1 * B1 * * *\nB1 * * * * A2\nA2 * B2 * * *\nB2 * * * A2 *\n"),
                  PictureFormat::text),
            "┌───────────┐\n"
            "│ A2    B2★ │\n"
            "├───────────┤\n"
            "│ A1● → B1╫ │\n"
            "└───────────┘\n"
            "● start  ★ goal  ╫ ladder  ~ snake  → one way\n"
            "Ladder from B1 to A2\n");
}

TEST(Draw, ShowsAPassageThatLeadsAstray) {
  const std::string row = "A1 * B1 * * *\nB1 * C1 * A1 *\nC1 * D1 * B1 *\nD1 * * * C1 *\n";
  const Layout astray = maze_of(std::string(row).replace(3, 1, "C1"));
  EXPECT_THAT(drawn(astray, PictureFormat::text, {.solution = true}),
              HasSubstr("North from A1 leads to C1"));
  EXPECT_THAT(drawn(astray, PictureFormat::svg), HasSubstr("stroke-dasharray"));
  EXPECT_THAT(drawn(maze_of(row), PictureFormat::svg), Not(HasSubstr("stroke-dasharray")));
}

TEST(Draw, ARacesPngReadsBackAsTheSameMaze) {
  std::vector<Layout> mazes{maze_of(small_race), load("race"), maze_of("S E"),
                            maze_of("#S###\n#   E\n#####\n"), maze_of("#####\n#SSE#\n#####\n")};
  for (const int cells : {3, 40, 150, 400})
    mazes.push_back(generate({.size = Size{cells, cells}, .loops = 0.5, .players = 2}).layout);
  mazes.push_back(maze_of('S' + std::string(1'100'000, 'X') + 'E'));
  for (const Layout& layout : mazes)
    EXPECT_TRUE(maze_of(drawn(layout, PictureFormat::png)) == layout) << layout.place_count();
  for (const std::size_t index : {1U, 6U, 8U}) {
    EXPECT_TRUE(maze_of(drawn(mazes[index], PictureFormat::png,
                              {.solution = true, .heat = true})) == mazes[index])
        << index;
  }
}

TEST(Draw, APngStillSolvesWithoutItsTextChunk) {
  std::string png = drawn(load("race"), PictureFormat::png);
  png[png.find("maze-grid")] = 'x';
  EXPECT_EQ(solve(maze_of(png)).size(), 2);
  EXPECT_EQ(solve(maze_of(png))[0].moves, solve(load("race"))[0].moves);
  EXPECT_THAT(read_error(drawn(load("runner"), PictureFormat::png)),
              HasSubstr("a picture of rooms"));
}

TEST(Draw, OpeningsAreGapsWithArrowsThatReadBack) {
  EXPECT_EQ(drawn(maze_of("#####\n#S# #\n# # #\n#  E#\n#####\n"), PictureFormat::text,
                  {.solution = true, .openings = true}),
            "╷ ↓ ┌───┐\n"
            "│ • │   │\n"
            "│ • ╵   │\n"
            "│ • • • │\n"
            "└───╴ ↓ ╵\n");
  for (const int cells : {3, 40, 200}) {
    const Layout layout = generate({.size = Size{cells, cells}}).layout;
    for (const WallStyle style : {WallStyle::walls, WallStyle::blocks}) {
      std::string png = drawn(layout, PictureFormat::png, {.style = style, .openings = true});
      EXPECT_EQ(solve(maze_of(png))[0].moves, *solve(layout)[0].moves + 2) << cells;
      png[png.find("maze-grid")] = 'x';
      EXPECT_EQ(solve(maze_of(png))[0].moves, *solve(layout)[0].moves + 2) << cells;
    }
  }
  EXPECT_TRUE(maze_of(drawn(maze_of(small_race), PictureFormat::png, {.openings = true})) ==
              maze_of(small_race));
}

TEST(Draw, AnOpeningMakesNoNewWayThrough) {
  // A gap above the start would join it to the gap beside that.
  EXPECT_THAT(
      drawn(maze_of("## ##\n#S#E#\n#   #\n#####\n"), PictureFormat::text, {.openings = true}),
      StartsWith("████  ████\n→   ██  → \n"));
}

TEST(Draw, TellsOnceThatThereIsNoRoute) {
  for (const PictureFormat format : {PictureFormat::text, PictureFormat::svg, PictureFormat::dot}) {
    std::vector<std::string> codes;
    const Warn warn = [&codes](const Diagnostic& warning) { codes.push_back(warning.code); };
    drawn(maze_of(small_race), format, {.solution = true, .warn = warn});
    drawn(maze_of("S W E"), format, {.warn = warn});
    EXPECT_THAT(codes, IsEmpty());
    drawn(maze_of("S W E"), format, {.solution = true, .warn = warn});
    EXPECT_THAT(codes, ElementsAre("no-route"));
  }
}

TEST(Draw, GraphvizShowsTheRouteWithItsJumpsAndTheHeat) {
  const std::string dot =
      drawn(maze_of(small_runner), PictureFormat::dot, {.solution = true, .heat = true});
  EXPECT_THAT(
      dot,
      HasSubstr(R"(0 -> 1 [taillabel=E, headlabel=W, dir=none, penwidth=4, color="#407cf5"])"));
  EXPECT_THAT(dot, HasSubstr("0 -> 5 [taillabel=S];"));
  EXPECT_THAT(dot, testing::ContainsRegex(R"(1 -> 2 \[label=[^]]*penwidth=4)"));
  EXPECT_THAT(dot, testing::ContainsRegex(R"(2 -> 3 \[label=[^]]*penwidth=4)"));
  EXPECT_THAT(dot, testing::ContainsRegex(R"(label="G"[^]]*fillcolor="#fffacd")"));
  EXPECT_THAT(dot, HasSubstr(R"(5 [label="T"];)"));
  EXPECT_THAT(drawn(generate({.shape = "hex"}).layout, PictureFormat::dot),
              HasSubstr("[taillabel=SE, headlabel=NW, dir=none]"));
}

TEST(Draw, AShapeOnATerminalIsInBrailleDots) {
  const Layout layout = generate({.size = Size{3, 3}, .shape = "hex"}).layout;
  EXPECT_EQ(drawn(layout, PictureFormat::text, {.solution = true}),
            "  ⢰⠉⠉⠉⠙⡄   ⡜⠉⠉⠉⢱\n"
            "  ⢣ S  ⡜⠒⠒⠚    ⢠⠃\n"
            "  ⢈⠆• ⢼    ⢠⠄  ⢎\n"
            "  ⡜ •  ⢣⣀⣀⣠⠃   ⠘⡄\n"
            "  ⠸⡀• ⢠⠃   ⢣   ⡸\n"
            "  ⢰⠁••⠁•••••⠁  ⢱\n"
            "  ⢣    ⠐⠒⠒⠒⡄•E ⢠⠃\n"
            "  ⠈⠦⠤⠤⢤    ⢸⠤⠤⠤⠎\n"
            "       ⢣⣀⣀⣠⠃\n");
  EXPECT_THAT(error_of([&] { drawn(layout, PictureFormat::svg, {.style = WallStyle::blocks}); }),
              HasSubstr("thin walls"));
}

TEST(Draw, AWeavesPngIsNotTakenForAFlatMaze) {
  EXPECT_THAT(read_error(drawn(generate({.weave = true}).layout, PictureFormat::png)),
              HasSubstr("a picture of a weave"));
}

TEST(DrawCommand, RoomsThatFitNoGridGoToGraphviz) {
  const Scratch here;
  const Result result = here.run("maze draw - -o m.png", tangled);
  EXPECT_THAT(result.err, HasSubstr("fit no grid, so they go to Graphviz .dot in m.dot"));
  EXPECT_THAT(here.files(), ElementsAre("m.dot"));
  EXPECT_THAT(here.read("m.dot"), HasSubstr(R"(0 [label="a\"&amp;\\")"));
  EXPECT_THAT(here.read("m.dot"), HasSubstr("1 -> 0 [taillabel=E]"));
  EXPECT_EQ(here.run("maze draw - -o m.svg", tangled).status,
            2);  // m.dot was not asked for, so it is not replaced
}

TEST(DrawCommand, WritesRealFiles) {
  const Scratch here;
  EXPECT_THAT(here.run("maze draw runner -o m.pdf && pdftotext m.pdf -").out, HasSubstr("H6"));
  EXPECT_THAT(here.run("maze draw race -o m.SVG && cat m.SVG").out, HasSubstr("<svg"));
  EXPECT_THAT(here.run("maze draw race -o m.jpg").err, HasSubstr("end it in .svg"));
  EXPECT_THAT(here.run("ulimit -f 1; maze draw runner -o big.pdf").err,
              HasSubstr("big.pdf: error: cannot write"));
  here.write("m.pdf", small_race);
  for (const std::string command : {"draw", "book"})
    EXPECT_THAT(here.run("maze " + command + " m.pdf -o m.pdf").err,
                HasSubstr("would replace the maze"));
  EXPECT_EQ(here.run("maze draw - --solution", "S W E").status, 1);
  EXPECT_THAT(here.run("maze generate --size 90 | maze draw - -o m.pdf").err,
              HasSubstr("the corridors are 1.7 mm wide"));
}

}  // namespace
}  // namespace maze::test
