// Texts that invite a wrong guess are read rightly, or refused with the right reading among others.
#include "maze/pairs.hpp"
#include "maze/text.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

/// The mazes that following each line of a refusal gives.
std::vector<Layout> offered_mazes(const std::string& text, const LoadOptions& given) {
  std::vector<Layout> mazes;
  for (const Reading& reading : readings_of(text, given)) {
    try {
      mazes.push_back(document_of(text, with_reading(given, reading)).layout);
    } catch (const Error&) {
      continue;  // it still lacks an end
    }
  }
  return mazes;
}

TEST(DoubtfulTexts, AreRefusedWithTheRightReadingAmongOthers) {
  struct Case {
    std::string text;
    std::string tiles;
    LoadOptions options{};
  };
  for (const auto& [text, tiles, options] : std::vector<Case>{
           {"#######\n#S.F.E#\n#.....#\n#######\n", "WWWWWWW\nWSXXXEW\nWXXXXXW\nWWWWWWW\n"},
           {"#######\n#SBB.E#\n#.....#\n#######\n", "WWWWWWW\nWSWWXEW\nWXXXXXW\nWWWWWWW\n"},
           {"4 4 4 4 4\n4 2 1 1 4\n4 0 0 1 4\n4 0 1 1 4\n4 3 1 0 4\n4 4 4 4 4\n",
            "WWWWW\nWSXXW\nWWWXW\nWWXXW\nWEXWW\nWWWWW\n"},
           {"11111111\n10000001\n10211101\n10000101\n10311101\n10000001\n11111111\n",
            "XXXXXXXX\nXWWWWWWX\nXWSXXXWX\nXWWWWXWX\nXWEXXXWX\nXWWWWWWX\nXXXXXXXX\n"},
           {"S.~.E\n.^~^.\n..~..\n", "SXXXE\nXXXXX\nXXXXX\n", {.open_symbols = {"^"}}},
           {"E = alku, S = loppu\n#####\n#E..#\n###.#\n#S..#\n#####\n",
            "WWWWW\nWSXXW\nWWWXW\nWEXXW\nWWWWW\n"},
           {"S    \n* *  \n     \n  * *\n    E\n", "SXX\nWWX\nXXX\nXWW\nXXE\n"},
           {"0,1,2,3\n2,0,1,1\n1,0,0,1\n1,1,0,3\n", "SXWW\nWXXW\nWWXE\n"},
           {"vägg = 0\ngång = 1\nS111\n0001\nE111\n", "SXXX\nWWWX\nEXXX\n"},
           {"#####\n#S,7#\n#,#,#\n#,,E#\n#####\n", "WWWWW\nWSXWW\nWXWXW\nWXXEW\nWWWWW\n"},
           {"0,1,2,3\n1,0,1,1\n1,0,0,1\n1,1,0,1\n", "WSWW\nWXXW\nWWEW\n"},
       }) {
    EXPECT_GE(readings_of(text, options).size(), 2) << text;
    EXPECT_THAT(offered_mazes(text, options), testing::Contains(maze_of(tiles))) << text;
  }
}

TEST(DoubtfulTexts, AreReadWhereTheEvidenceLeavesOneReading) {
  const LoadOptions corners{.from = "0,0", .to = "2,3"};
  const Layout bend = maze_of("SWXX\nXWXW\nXXXE\n");
  for (const char* text :
       {"A,B,C,D\n0,1,0,0\n0,1,0,1\n0,0,0,0\n", "1 0 1 1\n1 0 1 0\n1 1 1 1\n",
        "[[True, False, True, True], [True, False, True, False], [True, True, True, True]]"})
    EXPECT_EQ(document_of(text, corners).layout, bend) << text;
  for (const char* text :
       {"0 = pared, 1 = camino\nS 0 1 1\n1 0 1 0\n1 1 1 E\n",
        "0表示墙，1表示路，3表示起点，2表示终点\n3011\n1010\n1112\n",
        "Go from E to S.\nE#..\n.#.#\n...S\n", "E = entrada, S = salida\nE#..\n.#.#\n...S\n",
        "X = wall, W = walkway\nSXWW\nWXWX\nWWWE\n", "EWXX\nXWXW\nXXXS\n\nE = entrance, S = exit\n",
        "🟩⬛⬜⬜\n⬜⬛⬜⬛\n⬜⬜⬜🟥\n"})
    EXPECT_EQ(maze_of(text), bend) << text;
}

TEST(DoubtfulTexts, TakeTheirRowsFromTheOptions) {
  EXPECT_EQ(document_of("..#..\nS.#.E\n.....\n", {.skip_lines = 1}).layout,
            maze_of("SXWXE\nXXXXX\n"));
  EXPECT_EQ(document_of("S # E\n. . .\n", {.legend = {"#"}, .spaced = false}).layout,
            maze_of("SXWXE\nXXXXX\n"));
  EXPECT_EQ(document_of("S # E\n\n#    \n", {.spaced = true}).layout, maze_of("SWE\nXXX\nWXX\n"));
}

TEST(DoubtfulTexts, ShowEachReadingAsOptionsToTypeAndAsRows) {
  const Scratch here;
  here.write("m.txt", "#######\n#S.F.E#\n#######\n");
  EXPECT_THAT(here.run("maze solve m.txt").err,
              HasSubstr("    --wall '#F' --start S --goal E\n        #######\n        #S.#.E#\n"));
}

TEST(DrawnWalls, MayHaveAMarkOutsideAGapInASide) {
  const Layout marked = maze_of("+--+--+\n|S |  |\n+  +  +\n|   E |\n+--+--+\n");
  EXPECT_EQ(maze_of("  +--+--+\nS    |  |\n  +  +  +\n  |       E\n  +--+--+\n"), marked);
  EXPECT_THAT(read_error("+--+--+\n|S    | E\n+--+--+\n"), HasSubstr("does not belong here"));
}

TEST(Pyamaze, MayHaveItsColumnsInAnyOrder) {
  EXPECT_EQ(maze_of("N,S,cell,W,E\n0,0,\"(1, 1)\",0,1\n0,0,\"(1, 2)\",1,0\n"),
            maze_of("cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n"));
}

TEST(Pairs, MayHaveATitleOrAFence) {
  const Layout maze = maze_of("SXX\nXXE\n");
  const auto read = [&maze](const std::string& text) {
    std::istringstream in(text);
    return read_pairs(in, "pairs", maze);
  };
  for (const char* text : {"Pairs for level 3\n0,0 1,2\n", "sep=;\nrow;col;row;col\n0;0;1;2\n",
                           "```\n0,0 1,2\n```\n", "x1,y1,x2,y2\n0,0,2,1\n"}) {
    EXPECT_EQ(route_lengths(maze, read(text).pairs), (std::vector<std::optional<std::size_t>>{3}))
        << text;
    EXPECT_FALSE(read(text).notes.empty());
  }
  for (const std::string damaged : {"0,0 1,x\n", "-1,-1,1,2\n", "O,O,1,2\n"})
    EXPECT_THAT(error_of([&] { read(damaged + "0,0 1,2\n"); }), StartsWith("pairs:1:"));
}

TEST(Scenarios, MayStateTwoDecimals) {
  const Scratch here;
  here.write("m.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
  for (const auto& [length, differs] : {std::pair{"1.41", false}, {"1.44", true}}) {
    here.write("m.scen", concat("version 1.0\n0 m.map 2 2 0 0 1 1 ", length, '\n'));
    EXPECT_EQ(here.run("maze solve m.map --pairs m.scen --diagonal").err.find("differ") !=
                  std::string::npos,
              differs);
  }
}

TEST(Convert, SaysWhenEndsMoveInFromTheirGaps) {
  const Conversion lines = convert(maze_of("#S###\n#   #\n###E#\n"), Format::lines);
  EXPECT_THAT(lines.notes.back().message, HasSubstr("lose the step through the gap"));
}

}  // namespace
}  // namespace maze::test
