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

TEST(Draw, EachOptionChangesEachPicture) {
  for (const char* name : {"race", "runner"}) {
    for (const PictureFormat format :
         {PictureFormat::svg, PictureFormat::png, PictureFormat::dot}) {
      const std::string plain = drawn(load(name), format);
      EXPECT_GT(drawn(load(name), format, {.solution = true}).size(), plain.size() + 20);
      EXPECT_GT(drawn(load(name), format, {.heat = true}).size(), plain.size() + 20);
    }
  }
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
  here.write("m.txt", small_race);
  for (const std::string command : {"draw", "book"})
    EXPECT_THAT(here.run("maze " + command + " m.txt -o m.txt").err,
                HasSubstr("would replace the maze"));
  EXPECT_EQ(here.run("maze draw - --solution", "S W E").status, 1);
}

TEST(BookCommand, HasRisingLevelsIdsPageNumbersAndAnswers) {
  const Scratch here;
  ASSERT_EQ(here.run("maze book --count 8 --levels 1-4 --per-page 4 --paper letter --title 'A "
                     "(fine) <book>' --seed 1 -o b.pdf")
                .status,
            0);
  const std::string info = here.run("pdfinfo b.pdf | tr -s ' '").out;
  EXPECT_THAT(info, HasSubstr("Title: A (fine) <book>"));
  EXPECT_THAT(info, HasSubstr("Pages: 5"));
  EXPECT_THAT(info, HasSubstr("612 x 792"));
  EXPECT_THAT(here.run("pdftotext -l 1 b.pdf -").out, HasSubstr("The answers begin on page 4."));
  EXPECT_THAT(here.run("pdftotext -raw -f 4 -l 4 b.pdf -").out, HasSubstr("Answers\n4\n"));
  const std::string puzzles = "pdftotext -raw -f 2 -l 3 b.pdf - | ";
  EXPECT_EQ(here.run(puzzles + "grep -o 'Level .' | cut -c7 | paste -sd ''").out, "11223344\n");
  EXPECT_EQ(
      here.run(puzzles +
               "grep -o 'M1-[^ ]*' | xargs maze check | grep -o 'level .' | cut -c7 | paste -sd ''")
          .out,
      "11223344\n");
}

TEST(BookCommand, TakesTheUsersOwnMazes) {
  const Scratch here;
  here.write("mine.txt", small_race);
  here.write("tangled.txt", tangled);
  EXPECT_THAT(here.run("maze book mine.txt runner --count 1 && pdftotext mazes.pdf -").out,
              testing::AllOf(HasSubstr("3 mazes"), HasSubstr("mine.txt")));
  EXPECT_THAT(here.run("maze book").err, HasSubstr("mazes.pdf exists already"));
  EXPECT_THAT(here.run("maze book tangled.txt -o b.pdf").err,
              HasSubstr("tangled.txt: error: these rooms fit no grid"));
}

}  // namespace
}  // namespace maze::test
