#include <sstream>

#include "maze/generate.hpp"
#include "maze/pairs.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

TEST(Blocks, ReadsEveryMarkAndPadsShortLines) {
  EXPECT_EQ(maze_of("A..█\n#\n#Abb\n"), maze_of("S X X W\nW X X X\nW S E E\n"));
  EXPECT_EQ(maze_of("My maze\n#S#\n#G#\n"), maze_of("W S W\nW E W\n"));
}

TEST(Blocks, TakesEndsFromTheGaps) {
  EXPECT_EQ(maze_of("# ###\n#   #\n### #\n"), maze_of("WSWWW\nWXXXW\nWWWEW\n"));
  EXPECT_EQ(maze_of("###\n\n###\n"), maze_of("WWW\nSXE\nWWW\n"));
  EXPECT_EQ(maze_of("#   #\n#   #\n### #\n"), maze_of("WXSXW\nWXXXW\nWWWEW\n"));
  EXPECT_EQ(maze_of("  # #  \n  # #\n  # #\n"), maze_of("WSW\nWXW\nWEW\n"));
  EXPECT_EQ(maze_of("#S#\n# #\n# #\n"), maze_of("WSW\nWXW\nWEW\n"));
  EXPECT_THAT(notes_of("# #\n# #\n# #\n"), HasSubstr("the start is 0,1 and the goal is 2,1"));
}

TEST(Blocks, SpacesAroundAnOuterWallOpenNoWayRoundIt) {
  EXPECT_EQ(maze_of("  ####\n  S# # \n  # ##\n  E###\n  ####\n"),
            maze_of("####\nS# #\n# ##\nE###\n####\n"));
  EXPECT_EQ(maze_of("S#E\n  \n"), maze_of("SWE\n"));
}

TEST(Blocks, DoesNotGuess) {
  EXPECT_THAT(notes_of("██████\n██S ██\n██  ██\n██E ██\n██████\n"),
              HasSubstr("two characters wide"));
  EXPECT_THAT(read_error("# #\n   \n# #\n"), HasSubstr("with 4 gaps its border does not tell"));
  EXPECT_THAT(read_error("###\n#S\tE\n###\n"), StartsWith("m.txt:2:3: error: a tab"));
  EXPECT_THAT(read_error("##x##\n#S E#\n#####\n"),
              StartsWith("m.txt:1:3: error: 'x' seems to be a typo"));
  EXPECT_THAT(read_error("###\n\n#S#\n\n#E#\n\n###\n"), HasSubstr("every second line is empty"));
}

const std::string cells = "+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+\n";

TEST(Lines, ReadsAnyCellSize) {
  for (const char* form :
       {"+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+",
        "Contest 3\n  o--o--o\n  |S |G |\n  o  o  o\n  |     |\n  o--o--o\n",
        "+---+---+\n\n| S | G |\n\n+       +\n\n|       |\n\n+-------+\n",
        "+--+----+\n|S |    |\n|  |  G |\n+  +    +\n|       |\n|       |\n+--+----+\n",
        "+ S +---+\n|   |   E\n+   +   +\n|       |\n+---+---+\n",
        "+  +  +\n|  |  |\n+  +  +\n|     |\n+--+--+\n"}) {
    EXPECT_EQ(maze_of(form), maze_of(cells)) << form;
  }
  EXPECT_EQ(text_of(maze_of(cells), Format::lines), cells);
}

TEST(Lines, FollowsMicromouseWithoutMarksOrGaps) {
  const std::string text = "o-o-o-o\n|     |\no o o o\n|     |\no-o-o-o\n";
  EXPECT_EQ(maze_of(text).ends(), (Ends{{3}, {1, 4}}));
  EXPECT_THAT(
      notes_of(text),
      HasSubstr("the start is the bottom left cell, 1,0, and the goal is the centre, 0,1 to 1,1"));
}

TEST(Lines, LocatesDamage) {
  EXPECT_THAT(read_error("+---+---+\n| S  |G |\n+---+---+\n"),
              StartsWith("m.txt:2:6: error: '|' does not belong here"));
  EXPECT_THAT(read_error("+---+---+\n| S   G |\n+-- +---+\n"),
              StartsWith("m.txt:3:2: error: this wall is only partly drawn"));
  EXPECT_THAT(read_error("+---+---+\n| S   G |\n"), HasSubstr("no bottom edge"));
  EXPECT_THAT(read_error("| S   G |\n+---+---+\n"),
              StartsWith("m.txt:1:1: error: the maze has no top edge"));
  EXPECT_THAT(read_error(cells + "+---+---+\n"),
              StartsWith("m.txt:6:1: error: a row of cells is missing"));
  EXPECT_THAT(read_error(cells + "|       |\n|       |\n+---+---+\n"),
              StartsWith("m.txt:7:1: error: a row of posts is missing"));
  EXPECT_THAT(read_error("+   +---+\n|       |\n+---+---+\n"),
              HasSubstr("with 1 gap its border does not tell"));
}

const std::string map = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OT.\n";

TEST(MovingAi, NeedsEndsFromTheCaller) {
  EXPECT_EQ(document_of(map, {.from = "0,0", .to = "1,3"}).layout, maze_of("SXXX\nWWWE\n"));
  EXPECT_THAT(read_error(map, {.from = "0,0"}), HasSubstr("has no goal"));
}

TEST(MovingAi, DoesNotTrustTheHeader) {
  EXPECT_THAT(read_error("type octile\nheight 30000\nwidth 30000\nmap\n..\n"),
              StartsWith("m.txt:5:3: error: this row has 2 tiles"));
  EXPECT_THAT(read_error("type octile\nheight 4294967297\nwidth 1\nmap\n.\n"),
              HasSubstr("past the limit"));
  EXPECT_THAT(read_error(map + "....\n"), StartsWith("m.txt:7:1: error: there are more rows"));
  EXPECT_THAT(read_error("type octile\nheight 1\nwidth 2\nmap\n.x\n"),
              StartsWith("m.txt:5:2: error: 'x'"));
  EXPECT_THAT(read_error("type octile\nheight two\n"), HasSubstr("must be a number"));
}

PairList pairs_of(const std::string& text, const std::string& maze) {
  std::istringstream in(text);
  return read_pairs(in, "p.txt", document_of(maze, {.need_ends = false}).layout);
}

TEST(Pairs, ReadsPlacesOrAScenarioWithXFirst) {
  EXPECT_THAT(pairs_of("0,0 1,3\r\n\n(0, 1); (0, 2)\n", map).pairs,
              ElementsAre(PlacePair{0, 7}, PlacePair{1, 2}));
  EXPECT_THAT(pairs_of("A g\n", small_runner).pairs, ElementsAre(PlacePair{0, 6}));
  const PairList scenario = pairs_of("version 1\n0\tmy map.map\t4\t2\t0\t0\t3\t1\t3.41\n", map);
  EXPECT_THAT(scenario.pairs, ElementsAre(PlacePair{0, 7}));
  EXPECT_THAT(scenario.stated_lengths, ElementsAre(3.41));
}

TEST(Pairs, NameTheCellsOfAShape) {
  const Layout hex = generate({.size = Size{5, 5}, .shape = "hex"}).layout;
  std::istringstream in("0,0 3,3\n");
  EXPECT_THAT(read_pairs(in, "p.txt", hex).pairs,
              ElementsAre(PlacePair{hex.place("0,0"), hex.place("3,3")}));
}

TEST(Pairs, LocatesErrors) {
  EXPECT_THAT(error_of([] { pairs_of("0,0 9,0\n", map); }),
              StartsWith("p.txt:1:5: error: 9,0 is outside the maze"));
  EXPECT_THAT(error_of([] { pairs_of("0,0\n", map); }), HasSubstr("not two places"));
  EXPECT_THAT(error_of([] { pairs_of("version 1\n0 m 9 9 0 0 1 0 1\n", map); }),
              HasSubstr("for a map of 9x9 tiles"));
}

}  // namespace
}  // namespace maze::test
