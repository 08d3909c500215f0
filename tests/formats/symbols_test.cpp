#include "model/source_map.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

const std::string hook = "#######\n#S    #\n##### #\n#E    #\n#######\n";

/// The hook in other symbols, with a text between them.
std::string hook_in(const std::array<std::string, 4>& symbols, const std::string& between = "") {
  std::string text;
  for (const char tile : hook) {
    if (tile != '\n' && !text.empty() && text.back() != '\n') text += between;
    text += tile == '\n' ? "\n" : symbols.at(std::string_view("# SE").find(tile));
  }
  return text;
}

void expect_hook(const std::string& text, const LoadOptions& options = {}) {
  EXPECT_EQ(read_error(text, options), "no error") << text;
  if (read_error(text, options) != "no error") return;
  EXPECT_EQ(document_of(text, options).layout, maze_of(hook)) << text;
}

TEST(Symbols, WorksOutTheLegend) {
  using Symbols = std::array<std::string, 4>;
  for (const Symbols& symbols : std::vector<Symbols>{{"1", "0", "S", "E"},
                                                     {"0", "1", "S", "G"},
                                                     {"1", "0", "2", "3"},
                                                     {"*", " ", "s", "e"},
                                                     {"X", "O", "A", "B"},
                                                     {"X", " ", "S", "E"},
                                                     {"W", ".", "S", "F"},
                                                     {"#", "-", "s", "g"},
                                                     {"#", ".", "@", "E"},
                                                     {"#", " ", "S", "X"},
                                                     {"%", " ", "P", "."},
                                                     {"q", "z", "S", "E"},
                                                     {"🌲", "⬜", "🐭", "🧀"}}) {
    for (const char* between : {"", " ", ",", ";", "\t"}) expect_hook(hook_in(symbols, between));
  }
  EXPECT_EQ(notes_of(hook_in({"1", "0", "A", "B"})),
            "m.txt: note: took '1' for a wall, 'A' for the start and 'B' for the goal\n");
}

TEST(Symbols, ReadsFieldsAndEmojiOfSeveralCharacters) {
  expect_hook(hook_in({"1.0", "0.0", "2.0", "3.0"}, " "));
  expect_hook(hook_in({"-1", " 0", " S", " E"}, " "));
  expect_hook(hook_in({"wall", "path", "start", "end"}, ", "));
  expect_hook(hook_in({"\"X\"", "", "\"S\"", "\"E\""}, ","));
  expect_hook(hook_in({"⬛\uFE0F", "⬜", "🧑‍🚀", "🏁"}),
              {.legend = {.start = "🧑‍🚀"}});
  expect_hook(hook_in({"⬛", "  ", "S ", "E "}));
}

TEST(Symbols, ReadsArraysFromPrograms) {
  for (const char* text : {
           "maze = [\n  [0, 1, 0],  # top\n  [0, 0, 0],\n]\nmoves = [(0, 1), (1, 0), (0, -1)]\n",
           "int m[2][3] = { {1, 0, 1}, /* 0 is a wall */\n {1, 1, 1} };\n",
           "char[][] m = new char[][]{new char[]{'.', '#', '.'}, new char[]{'.', '.', '.'}};",
           "const char* m[] = {\".#.\", \"...\"};",
           "[list('.#.'), list('...')]",
           "[[0 1 0]\n [0 0 0]]",
           "[., #, .]\n[., ., .]\n",
           "[[False, True, False], [False, False, False]]",
           R"({"title": "m", "grid": [[0, 1, 0], [0, 0, 0]]})",
           R"({"maze": [{"row": [" ", "#", " "]}, {"row": [" ", " ", " "]}]})",
           R"([".\u2588.", "..."])",
       }) {
    EXPECT_EQ(document_of(text, {.from = "0,0", .to = "0,2"}).layout, maze_of("SWE\nXXX\n"))
        << text;
  }
  EXPECT_THAT(read_error("[[1,1,1],\n [1,0],\n [1,1,1]]"),
              StartsWith("m.txt:2:3: error: this row"));
  EXPECT_THAT(read_error("[[1,1,1],\n [1,0,1],\n [1,1"), HasSubstr("never closed"));
  EXPECT_THAT(read_error("a = [[1,0,1],[1,0,1],[1,0,1]]\nb = [[1,1,1],[0,0,0],[1,1,1]]"),
              StartsWith("m.txt:2:6: error: a second grid"));
  EXPECT_THAT(read_error("{\"rows\": [\n\"#S#\",\n\"#E#\",]}"),
              StartsWith("m.txt:3:7: error: this is not valid JSON"));
}

TEST(Symbols, SkipsTheTextAroundTheRows) {
  for (const char* above : {"# A\n", "# A maze\n", "## Level 2\n\n", "Maze\n=======\n", "7 5\n",
                            "5\n7\n", "Sage\n", "#\n# My maze\n#\n", "maze = \"\"\"\n"})
    expect_hook(above + hook);
  for (const char* below : {"\nS = start, E = exit\n", "Solved in 10 moves\n", "\x1A", " \n\n"})
    expect_hook(hook + below);
  expect_hook("7 5\n1 1\n1 3\n" + hook_in({"1", "0", "S", "E"}, " "));
  expect_hook("0,1,2,3,4,5,6\n" + hook_in({"1", "0", "S", "E"}, ","));
  expect_hook("1111111\n 1S00001 \n\n1111101\n1E00001\n1111111\n");
  expect_hook("Try this:\n```text\n" + hook + "```\nand tell me.\n");
  EXPECT_THAT(notes_of("7 5\n" + hook), StartsWith("m.txt:1:1: note: skipped the numbers '7 5'"));
}

TEST(Symbols, TakesALegendFromTheFile) {
  const std::string field = "a01z\n1011\n1110\n";
  for (const char* legend :
       {"0 = wall, a = start, z = exit", "Walls: 0  Start: a  Goal: z",
        "'1' is a path, 'a' marks the start and 'z' the end", "# wall=0 start=a goal=z"}) {
    EXPECT_EQ(maze_of(legend + ('\n' + field)), maze_of("SWXE\nXWXX\nXXXW\n")) << legend;
    EXPECT_EQ(maze_of(field + '\n' + legend), maze_of("SWXE\nXWXX\nXXXW\n")) << legend;
  }
  expect_hook("E = entrance, X = exit\n" + hook_in({"#", " ", "E", "X"}));
}

TEST(Symbols, WhatALegendCallsAThingStandsOnOpenGround) {
  const std::string rows = "#######\n#S E  #\n##### #\n#G    #\n#######\n";
  for (const char* legend : {"E enemy\n", "S start\nE enemy\nG goal\n", "Enemies: E\n"}) {
    expect_hook(legend + rows);
    expect_hook(rows + legend);
  }
  expect_hook("1111111\n1S0CC01\n11111K1\n1E000C1\n1111111\nC = coin, K = key\n");
  expect_hook("A ghost story\n" + hook_in({"#", " ", "A", "B"}));
  EXPECT_THAT(read_error(rows + "E = fire\n"), HasSubstr("m.txt:2:4: error"));
  EXPECT_THAT(notes_of(rows + "E enemy\n"), HasSubstr("'E' for open ground"));
  EXPECT_THAT(read_error("#####\n#SLE#\n#   #\n#####\nL = lava\n"), StartsWith("m.txt:2:3: error"));
}

TEST(Symbols, TakesLessUsualMarksOnlyWhereNothingElseCouldBeTheEnds) {
  expect_hook(hook_in({"#", " ", "O", "X"}));
  expect_hook(hook_in({"*", " ", "P", "T"}));
  expect_hook(hook_in({"1", "0", "i", "f"}, " "));
  EXPECT_THAT(read_error(hook_in({"#", " ", "O", "T"})), HasSubstr("wall=# start=O goal="));
  EXPECT_THAT(read_error("# #####\n#  O  #\n# ### #\n#  X  #\n##### #\n"),
              HasSubstr("wall=# start=O goal="));
}

TEST(Symbols, ALegendMaySayWhatIsNoWall) {
  for (const std::string legend :
       {"no wall = 1, wall = 0\n", "0 = non-walkable, 1 = walkable\n",
        "1 = not a wall, 0 = a wall\n", "1 is not a wall\n", "non-wall = 1\n",
        "1--> The cell is not blocked\n0--> The cell is blocked\n"})
    EXPECT_EQ(maze_of(legend + "S 0 0 0\n1 1 0 1\n0 1 1 E\n"), maze_of("SWWW\nXXWX\nWXXE\n"))
        << legend;
}

TEST(Symbols, ASizeAsWideAsTheRowsIsNoRow) {
  EXPECT_EQ(maze_of("3x6* o\n*S****\n*    *\n****E*\n"), maze_of("WSWWWW\nWXXXXW\nWWWWEW\n"));
}

TEST(Symbols, TakesStatedEndsOnlyIfOneReadingFits) {
  const std::string grid = R"({"grid": ["#.##", "#..#", "#..."], )";
  EXPECT_EQ(maze_of(grid + R"("start": [0, 1], "end": [2, 2]})"), maze_of("WSWW\nWXXW\nWXEX\n"));
  EXPECT_EQ(maze_of(grid + R"("start": {"x": 2, "y": 1}, "end": {"x": 1, "y": 2}})"),
            maze_of("WXWW\nWXSW\nWEXX\n"));
  EXPECT_THAT(read_error(grid + R"("start": [1, 2], "end": [2, 1]})"),
              HasSubstr("row,column or x,y"));
  EXPECT_EQ(maze_of(grid + R"("starts": [[0, 1]], "goals": [{"x": 2, "y": 2}]})"),
            maze_of("WSWW\nWXXW\nWXEX\n"));
  for (const char* goals : {"[[2, 2], [1, 1]]}", R"([{"x": 2, "y": 2}, {"x": 1, "y": 2}]})"})
    EXPECT_THAT(read_error(grid + R"("start": [0, 1], "goals": )" + goals),
                HasSubstr("more than one"));
  EXPECT_THAT(read_error("5 3\n1 1\n2 1\n1 1 1 1 1\n0 0 0 0 0\n1 1 1 1 1\n"),
              HasSubstr("may name other ends"));
}

TEST(Symbols, TheCallersLegendComesFirst) {
  expect_hook(hook_in({"-", "*", "#", "$"}), {.legend = {"-", "#", "$"}});
  expect_hook(hook_in({"#", ".", "E", "S"}), {.legend = {.start = "E", .goal = "S"}});
  expect_hook(hook_in({"X", "W", "S", "E"}, " "), {.legend = {.wall = "X"}});
  expect_hook("+-----+\n|S    |\n+---- |\n|E    |\n+-----+\n", {.legend = {.wall = "+-|"}});
  EXPECT_THAT(read_error(hook, {.legend = {.wall = "X"}}), HasSubstr("wall 'X' is not among '#'"));
  EXPECT_THAT(read_error(hook, {.legend = {"#", "#"}}), HasSubstr("two meanings"));
  EXPECT_THAT(read_error(small_runner, {.legend = {"A"}}), HasSubstr("does not apply"));
  EXPECT_EQ(document_of("#####\n#S@E#\n#. .#\n", {.legend = {"#"}}).notes.at(0).location,
            (Location{2, 3}));
}

TEST(Symbols, RefusesWhereTheFileDoesNotTell) {
  try {
    maze_of("#*-*\n-*-*\n***$\n");
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_THAT(error.what(), HasSubstr("'*' (7), '-' (3), '#' (1) and '$' (1)"));
    EXPECT_THAT(error.cause().readings,
                testing::Contains(
                    testing::Field(&Reading::options, ElementsAre("wall=-", "start=#", "goal=$"))));
  }
  EXPECT_THAT(read_error("S1110\n00010\n11110\n10000\n1111E\n"),
              HasSubstr("which symbol is the wall"));
  EXPECT_THAT(read_error("%%%%%%\n%P.. %\n%G o.%\n%%%%%%\n"), HasSubstr("has no goal"));
  EXPECT_THAT(read_error("11111\n10001\n10101\n10001\n11111\n", {.from = "0,0", .to = "4,4"}),
              HasSubstr("which symbol is the wall"));
  EXPECT_THAT(read_error(hook, {.from = "0,0"}), HasSubstr("0,0 is a wall"));
  EXPECT_THAT(read_error(hook + '\n' + hook), HasSubstr("two mazes"));
  EXPECT_THAT(read_error(hook + "Level two\n" + hook), StartsWith("m.txt:6:1: error"));
}

TEST(Symbols, LocatesDamage) {
  EXPECT_THAT(read_error("1,1,1,1\n1,2,0,1\n1,n/a,0,1\n1,3,0,1\n1,1,1,1\n"),
              HasSubstr("m.txt:3:3: error: 'n/a' seems to be a typo"));
  EXPECT_THAT(read_error("11111\n1S001\n11O01\n1E001\n11111\n"),
              StartsWith("m.txt:3:3: error: 'O' seems to be a typo"));
  EXPECT_THAT(read_error("11111\n1S001\n1101\n1E001\n11111\n"),
              StartsWith("m.txt:3:1: error: this row has 4 tiles, not 5"));
  EXPECT_THAT(read_error("1,1,1,1\n1,S,0,1\n1,,0,1\n1,E,0,1\n1,1,1,1\n"), StartsWith("m.txt:3:3:"));
  EXPECT_THAT(read_error("# # # # #\n# S     #\n# ##    #\n# E     #\n# # # # #\n"),
              StartsWith("m.txt:3:4: error: '#' is out of line"));
  EXPECT_THAT(read_error("#####\n#S  # <- start\n#E  #\n#####\n"), StartsWith("m.txt:2:"));
}

TEST(Symbols, KnowsWhereEachTileStands) {
  const Document document = document_of("Title\n" + hook_in({"1", "0", "S", "E"}, ", "));
  EXPECT_EQ(document.source->locate(document.layout.goals()[0]), (Location{5, 4}));
}

TEST(Symbols, HoldsToTheCallersLimit) {
  for (const std::string& text : {hook, std::string("[[1,0,1],[1,0,1],[1,0,1]]")})
    EXPECT_THAT(read_error(text, {.most_tiles = 8}), HasSubstr("past the limit of 8 tiles"));
}

TEST(Text, AnyFormatMayHaveAFenceOrUnicodeLineEnds) {
  for (const std::string& text : {small_race, small_runner, hook}) {
    EXPECT_EQ(maze_of("```\n" + text + "```\n"), maze_of(text));
    for (const char* ending : {"\u2028", "\u2029", "\u0085"}) {
      std::string other;
      for (const char letter : text) other += letter == '\n' ? ending : std::string(1, letter);
      EXPECT_EQ(maze_of(other), maze_of(text));
    }
  }
  for (std::size_t padding = 131064; padding < 131070; ++padding)
    EXPECT_EQ(maze_of(std::string(padding, ' ') + "S X X\u2028X W E"), maze_of("SXX\nXWE\n"));
}

TEST(Text, ColumnNamesAreNoRoom) {
  const std::string rooms = "A1 * B1 * * *\nB1 * * * A1 *\n";
  for (const char* names : {"Room N E S W Jump\n", "name,north,east,south,west,jump\n",
                            "2\nA1\nB1\nRoom Up Right Down Left Ladder\n"})
    EXPECT_EQ(maze_of(names + rooms), maze_of(rooms)) << names;
  EXPECT_THAT(read_error("Room N S E W Jump\n" + rooms),
              StartsWith("m.txt:1:8: error: the columns"));
  EXPECT_EQ(maze_of("C N E S W\nN * * C *\nE * * * C\nS C * * *\nW * C * *\n").place_count(), 5);
}

}  // namespace
}  // namespace maze::test
