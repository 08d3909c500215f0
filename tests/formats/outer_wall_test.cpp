// Outer walls, their gaps, and the ground outside them.
#include "support/support.hpp"

namespace maze::test {
namespace {

/// The way round is shorter than the way through.
const std::string in_a_margin =
    ".........\n"
    ".#S#E###.\n"
    ".#.#...#.\n"
    ".#.###.#.\n"
    ".#.....#.\n"
    ".#######.\n"
    ".........\n";

/// The text with each of some characters replaced by its partner.
std::string respelt(std::string text, std::string_view from, std::string_view to) {
  for (char& letter : text) {
    if (from.find(letter) != std::string_view::npos) letter = to[from.find(letter)];
  }
  return text;
}

/// As tiles, where every tile counts as it stands.
Layout literally(const std::string& text) { return maze_of(respelt(text, "#. ", "WXX")); }

TEST(OuterWall, BlanksOpenNoWayRound) {
  for (const char* below : {" \n", "     \n", "\x1A", "\x1A\n"})
    EXPECT_EQ(maze_of(std::string("S.#.E\n..#..\n") + below), maze_of("SXWXE\nXXWXX\n"));
  EXPECT_EQ(maze_of("S.# \n#.#\n..E\n"), maze_of("SXW\nWXW\nXXE\n"));
  EXPECT_EQ(maze_of(" S\n# ###\n#   #\n### #\n#   #\n# ###\n#    E\n#####\n"),
            maze_of("WSWWWW\nWXWWWW\nWXXXWW\nWWWXWW\nWXXXWW\nWXWWWW\nWXXXXE\nWWWWWW\n"));
  EXPECT_EQ(maze_of("####\n#  S\n# ##\n# ###E#\n#     #\n#######\n"),
            maze_of("WWWWWWW\nWXXSWWW\nWXWWWWW\nWXWWWEW\nWXXXXXW\nWWWWWWW\n"));
  // Without an outer wall, the blanks at the ends of lines are the only way.
  EXPECT_EQ(maze_of("S * \n*** \nE   \n"), maze_of("SXWX\nWWWX\nEXXX\n"));
}

TEST(OuterWall, WithoutOneAWholeLineOfBlanksIsARow) {
  EXPECT_EQ(maze_of("    \nS# E\n #  \n"), maze_of("XXXX\nSWXE\nXWXX\n"));
  EXPECT_EQ(maze_of("S,#,E\n,#,\n,,\n"), maze_of("SWE\nXWX\nXXX\n"));
  EXPECT_EQ(maze_of("#####\n#S E#\n#####\n     \n"), maze_of("#####\n#S E#\n#####\n"));
  // Below a title it may be only a gap.
  const std::string titled = "My maze,,\n,,\nS,#,E\n,#,\n,#,\n";
  EXPECT_THAT(read_error(titled), HasSubstr("skip_lines=2"));
  EXPECT_EQ(document_of(titled, {.skip_lines = 1}).layout, maze_of("XXX\nSWE\nXWX\nXWX\n"));
}

TEST(OuterWall, OtherGroundOpensNoWayRound) {
  const Layout closed =
      literally("#########\n##S#E####\n##.#...##\n##.###.##\n##.....##\n#########\n#########\n");
  const std::string digits = respelt(in_a_margin, "#.", "10");
  EXPECT_EQ(maze_of(in_a_margin), closed);
  EXPECT_THAT(notes_of(in_a_margin), HasSubstr("outside the outer wall counts as walls"));
  EXPECT_EQ(document_of(digits, {.legend = {.wall = "1"}}).layout, closed);
  EXPECT_EQ(document_of(respelt(digits, "SE", "00"), {.from = "1,2", .to = "1,4"}).layout, closed);
  // The margin could as well be an outer wall of noughts.
  EXPECT_THAT(read_error(digits), HasSubstr("which symbol is the wall"));
  const std::string parted = ".........\n.#.#.###.\n.#S#.E.#.\n.#.#...#.\n.#######.\n.........\n";
  const std::string unwalled =
      "# #     \n# ##### \n#S#   # \n# # # # \n#   #   \n####### \n#     # \n### # # \n#  E# # \n# "
      "##### \n#       \n";
  for (const std::string& text : {parted, unwalled})
    EXPECT_THAT(read_error(text), HasSubstr("the only route goes round the outside"));
}

TEST(OuterWall, NoWayRoundIsLeftForATieOrForOtherCosts) {
  EXPECT_EQ(
      maze_of(".........\n.#S###E#.\n.#.....#.\n.#.###.#.\n.#.....#.\n.#######.\n.........\n"),
      literally("#########\n##S###E##\n##.....##\n##.###.##\n##.....##\n#########\n#########\n"));
}

TEST(OuterWall, GroundStaysOpenWhereItIsNoWayRound) {
  const std::string indoors = ".......\n.##.##.\n.#S..#.\n.#..E#.\n.##.##.\n.......\n";
  const std::string house = "S......\n.##.##.\n.#...#.\n.#E..#.\n.##.##.\n.......\n";
  const std::string unwalled = "..S.#..\n.#.###.\n.#...#.\n.#####.\n.#E..#.\n.###.#.\n.......\n";
  std::string barrier;
  for (int row = 0; row < 16; ++row)
    barrier += row == 3 ? "S.....\n" : row == 12 ? ".....E\n" : "..#...\n";
  for (const std::string& text : {indoors, house, unwalled, barrier})
    EXPECT_EQ(maze_of(text), literally(text)) << text;
  EXPECT_EQ(maze_of(respelt(barrier, ".", " ")), literally(barrier));
}

TEST(OuterWall, ATileThatFacesTwoOpeningsIsStillInside) {
  const std::string text = "   S    \n###.### \n#......E\n#.###.# \n#.....# \n####### \n";
  EXPECT_EQ(maze_of(respelt(text, ".", " ")), literally(respelt(text, " ", "#")));
}

TEST(OuterWall, AnOpenOutsideReadsBack) {
  const Layout open = literally(in_a_margin);
  EXPECT_EQ(maze_of(in_a_margin + "outside = open\n"), open);
  for (const Format format : {Format::blocks, Format::csv})
    EXPECT_EQ(maze_of(text_of(open, format)), open) << name_of(format);
}

TEST(OuterWall, OnlyItsGapsAreEnds) {
  for (const char* text : {"01000\n01010\n00010\n11110\n00000\n", ".#...\n.#.#.\n...#.\n####.\n",
                           "S#...\n.#.#.\n...#.\n####.\n", ".######\n......#\n.####.#\n.####.#\n"})
    EXPECT_THAT(read_error(text), HasSubstr("no outer wall")) << text;
  EXPECT_EQ(maze_of("#...#\n#...#\n#...#\n"), literally("#.S.#\n#...#\n#.E.#\n"));
  EXPECT_EQ(maze_of(".####\n...##\n##..#\n###.#\n"), literally("S####\n...##\n##..#\n###E#\n"));
}

TEST(OuterWall, AnySymbolRoundBlanksIsTheWall) {
  EXPECT_EQ(maze_of("0 00000\n0  0  0\n00000 0\n"), literally("#S#####\n#..#..#\n#####E#\n"));
}

}  // namespace
}  // namespace maze::test
