// Drawn walls, and records of each cell's walls.
#include <sstream>

#include "maze/generate.hpp"
#include "maze/text.hpp"
#include "support/generators.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

const std::string six_cells =
    "+---+---+---+\n| S     | G |\n+---+   +   +\n|           |\n+---+---+---+\n";
const LoadOptions along_the_top{.from = "0,0", .to = "0,2"};

TEST(Drawings, ReadsEveryStyle) {
  for (const char* text : {
           "┌───────┬───┐\n│ S     │ G │\n├───╴   ╵   │\n│           │\n└───────────┘\n",
           "Level 1\n╔══╦══╦══╗\n║S    ║ G║\n╠══╬  ╬  ╣\n║        ║\n╚══╩══╩══╝\nS = start\n",
           "*---*---*---*\n| S     | G |\n*---*   *   *\n|           |\n*---*---*---*\n",
           " --- --- ---\n| A     | B |\n ---\n|           |\n --- --- ---\n",
           "_________\n|S_   |G |\n|________|\n",
           "+-+-+-+\n|S .|G|\n+-+ + +\n|  . .|\n+-+-+-+\n\nSolved in 4 moves\n",
       }) {
    EXPECT_EQ(maze_of(text), maze_of(six_cells)) << text;
  }
  for (const char* text : {"┌───┬─┐\n├─╴ ╵ │\n└─────┘\n", "# a comment\n _ _ _\n|_  | |\n|_ _ _|\n",
                           "._._._.\n|_. | |\n|_._._|\n", "_______\n|_  | |\n|_____|\n"}) {
    EXPECT_EQ(document_of(text, along_the_top).layout, maze_of(six_cells)) << text;
    EXPECT_EQ(document_of(text, along_the_top).format, Format::lines);
  }
}

TEST(Drawings, TakesMarksFromTheLegend) {
  const std::string text = "+-+-+-+\n|@  |$|\n+-+ + +\n|     |\n+-+-+-+\n";
  EXPECT_EQ(document_of(text, {.legend = {.start = "@", .goal = "$"}}).layout, maze_of(six_cells));
  EXPECT_THAT(read_error(six_cells, {.legend = {.goal = "$"}}), HasSubstr("does not have"));
}

TEST(Drawings, TakesALegendFromTheFile) {
  const auto marked = [](const std::string& start, const std::string& goal) {
    return "+-+-+-+\n|" + start + "  |" + goal + "|\n+-+ + +\n|     |\n+-+-+-+\n";
  };
  for (const std::string& text : {
           "E = entrance, S = exit\n" + marked("E", "S"),
           marked("E", "X") + "\nE entrance\nX exit\n",
           "Start: @  Goal: $\n```\n" + marked("@", "$") + "```\n",
           "Find the exit!\n" + marked("S", "E") + "S = start, G = goal\n",
           std::string("E = enemy\n┌───┬─┐\n│S E│G│\n├─╴ ╵ │\n│  E  │\n└─────┘\n"),
           std::string("_________\n|E_   |S |\n|________|\nS = exit, E = entry\n"),
       }) {
    EXPECT_EQ(maze_of(text), maze_of(six_cells)) << text;
  }
  EXPECT_THAT(notes_of(marked("E", "S") + "E = entry, S = exit\n"),
              HasSubstr("legend, took 'E' for the start and 'S' for the goal"));
  EXPECT_THAT(read_error("X = exit\n" + marked("G", "X")), HasSubstr("m.txt:3:2: error"));

  std::string tall = "+-+\n|S|\n";
  for (int row = 0; row < 500; ++row) tall += "+ +\n| |\n";
  EXPECT_THAT(read_error(tall + "+ +\n|E|\n+-+\nS = exit, E = entry\n"), HasSubstr("too far"));
}

TEST(Drawings, AMarkMayStandBeforeAnOpening) {
  const Layout upwards = maze_of("+--+--+\n|G |  |\n+  +  +\n|    S|\n+--+--+\n");
  for (const char* text : {" E\n+  +--+\n|  |  |\n+  +  +\n|     |\n+--+  +\n     S\nThe end\n",
                           " E\n╷  ┌──┐\n│  │  │\n│  ╵  │\n│     │\n└──╴  ╵\n    S\n",
                           " E\n   _\n| | |\n|_  |\n   S\n"})
    EXPECT_EQ(maze_of(text), upwards) << text;
  EXPECT_EQ(maze_of("A\n" + six_cells), maze_of(six_cells));
  EXPECT_THAT(read_error(six_cells + "  E\n"), StartsWith("m.txt:6:3: error: this mark faces no"));
}

TEST(Drawings, DoesNotGuess) {
  EXPECT_THAT(read_error("3 2\n0 0\n2 0\n+-+-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+-+\n"),
              HasSubstr("has no start and no goal"));
  EXPECT_THAT(read_error(" _ _ _\n|_  | |\n|_ _ _|\n"), HasSubstr("its border does not tell"));
  EXPECT_THAT(read_error("┌───┬─┐\n├─╴ ─ │\n└─────┘\n"), StartsWith("m.txt:2:5: error: the wall"));
  EXPECT_THAT(read_error("┌───────┐\n│ S   G │\n└───────┘\n"), HasSubstr("how large its cells"));
  EXPECT_THAT(read_error(six_cells + "Next:\n" + six_cells), StartsWith("m.txt:6:1: error"));
}

const std::string six_records =
    "0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 0 1 0\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1\n";

std::string json_cell(int x, int y, std::string_view walls) {
  const auto has = [walls](char side) { return walls.find(side) < 4 ? "true" : "false"; };
  return concat("{\"x\":", x, ",\"y\":", y, ",\"top\":", has('N'), ",\"left\":", has('W'),
                ",\"bottom\":", has('S'), ",\"right\":", has('E'), '}');
}

TEST(Records, ReadsEveryFormat) {
  const std::string json = concat("[[", json_cell(0, 0, "NSW"), ',', json_cell(1, 0, "NE"), ',',
                                  json_cell(2, 0, "NEW"), "],[", json_cell(0, 1, "NSW"), ',',
                                  json_cell(1, 1, "S"), ',', json_cell(2, 1, "ES"), "]]");
  const std::string pyamaze =
      "  cell  ,E,W,N,S\r\n\"(1, 1)\",1,0,0,0\r\n\"(2, 1)\",1,0,0,0\r\n\"(1, 2)\",0,1,0,1\r\n"
      "\"(2, 2)\",1,1,1,0\r\n\"(1, 3)\",0,0,0,1\r\n\"(2, 3)\",0,1,1,0\r\n";
  for (const auto& [text, format] : {std::pair{six_records, Format::num},
                                     {json, Format::json},
                                     {pyamaze, Format::pyamaze},
                                     {"D3B\nd46\n", Format::hex}}) {
    EXPECT_EQ(document_of(text, along_the_top).layout, maze_of(six_cells)) << text;
    EXPECT_EQ(document_of(text, along_the_top).format, format);
  }
  EXPECT_EQ(maze_of(six_records).ends(), (Ends{{3}, {1, 4}}));
  EXPECT_EQ(maze_of(pyamaze).ends(), (Ends{{5}, {0}}));
  EXPECT_EQ(maze_of("D3B\nD46\n\n0,0\n2,0\nESEN\n"), maze_of(six_cells));
  EXPECT_THAT(read_error(json), HasSubstr("has no start and no goal"));
}

TEST(Records, LocatesDamage) {
  const LoadOptions as_num{.format = Format::num};
  EXPECT_THAT(read_error(six_records + "1 1 1 1 0 0\n", as_num),
              StartsWith("m.txt:7:1: error: cell 0,1 has two records"));
  EXPECT_THAT(read_error(six_records.substr(0, 60), as_num), HasSubstr("cell 0,2 has no record"));
  EXPECT_THAT(
      read_error("0 0 1 0 1 1\n1 0 1 1 1 1\n"),
      StartsWith("m.txt:1:1: error: cell 0,0 is open to the East, but cell 0,1 has a wall"));
  EXPECT_THAT(read_error("0 0 1 1 1 1\n40000000 40000000 1 1 1 1\n", as_num),
              HasSubstr("no record"));
  EXPECT_THAT(read_error("D3B\nD46\n\n0,0\n3,0\n"), StartsWith("m.txt:5:1: error"));
}

Layout mouse_maze() {
  const Layout tiles = generate({.size = Size{16, 16}, .seed = 1}).layout;
  return convert(tiles, Format::maz, Loss::names_and_ends).layout;
}

TEST(Records, MicromouseFilesReadBack) {
  const Layout cells = mouse_maze();
  for (const Format format : {Format::maz, Format::num, Format::micromouse})
    EXPECT_EQ(maze_of(text_of(cells, format)), cells) << name_of(format);
  const std::string bytes = text_of(cells, Format::maz);
  ASSERT_EQ(bytes.size(), 256);
  EXPECT_EQ(bytes[0] & 12, 12);  // the south-west corner
  EXPECT_EQ(bytes[15] & 9, 9);   // the north-west one
  EXPECT_THAT(read_error(bytes.substr(0, 200)), HasSubstr("has 256 bytes"));
  EXPECT_EQ(text_of(maze_of(six_records), Format::num), six_records);
  EXPECT_THAT(text_of(maze_of(six_cells), Format::micromouse),
              StartsWith("o---o---o---o\n| S     | G |\no---o   o   o\n"));
}

TEST(Records, SaysWhatWouldBeLost) {
  EXPECT_THAT(error_of([] { text_of(maze_of(six_cells), Format::num); }),
              HasSubstr("would lose its starts and goals"));
  EXPECT_THAT(error_of([] { text_of(maze_of(six_records), Format::maz); }), HasSubstr("16x16"));
  EXPECT_THAT(error_of([] { text_of(maze_of(small_runner), Format::csv); }), HasSubstr("2 jumps"));
}

TEST(Csv, IsBareNumbersUnlessTheyWouldNotTell) {
  EXPECT_EQ(text_of(maze_of(small_race), Format::csv), "2,0,0,0\n1,1,0,3\n2,0,0,0\n");
  EXPECT_EQ(text_of(maze_of("SWE\n"), Format::csv), "2,1,3\n# wall=1 open=0 start=2 goal=3\n");
  for (const char* crowded : {"SSSS\nSSXX\nXXXE\n", "EEEEE\nEEWXS\n", "XSWE\n"})
    EXPECT_EQ(maze_of(text_of(maze_of(crowded), Format::csv)), maze_of(crowded)) << crowded;
  for_all_cases([] {
    const Grid grid = any_grid({any_number(2, 12), any_number(1, 7)}, any_number(0, 89));
    RC_PRE(
        std::ranges::none_of(grid.ends().starts, [&](Place start) { return grid.is_goal(start); }));
    RC_ASSERT(maze_of(text_of(grid, Format::csv)) == Layout(grid));
  });
}

TEST(Json, HoldsAnyMaze) {
  for_all_cases([] {
    const Layout layout = any_maze();
    RC_ASSERT(maze_of(text_of(layout, Format::json)) == layout);
  });
  for (const std::string& text : {six_cells, std::string("a\"b * c\\ * * *\nc\\ * * * a\"b *\n")})
    EXPECT_EQ(maze_of(text_of(maze_of(text), Format::json)), maze_of(text));
  EXPECT_THAT(text_of(maze_of(six_cells), Format::json),
              HasSubstr(R"({"name":"0,1","at":[1.5,0.5],"links":{"S":"1,1","W":"0,0"}},)"));
}

TEST(Json, SaysWhatIsWrong) {
  const auto rooms = [](const std::string& version, const std::string& link) {
    return R"({"format": "maze-runner", "version": )" + version +
           R"(, "shape": "rooms", "starts": ["a"], "goals": ["a"],
              "places": [{"name": "a", "links": {)" +
           link + "}}]}";
  };
  EXPECT_EQ(maze_of(rooms("1", "")).place_count(), 1);
  EXPECT_THAT(read_error(rooms("2", "")), HasSubstr("of version '2'"));
  EXPECT_THAT(read_error(rooms("1", R"("N": "b")")), HasSubstr("there is no place 'b'"));
  EXPECT_THAT(read_error(R"({"name": "none"})"), HasSubstr("holds no maze"));
  EXPECT_THAT(read_error(R"({"rows": 1e999})"), HasSubstr("too large"));
  EXPECT_THAT(
      read_error(R"({"rows": )" + std::string(100'000, '[') + std::string(100'000, ']') + '}'),
      HasSubstr("holds no maze"));
}

}  // namespace
}  // namespace maze::test
