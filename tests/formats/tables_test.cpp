// Grids of symbols with labels, frames and other things beside their tiles.
#include <sstream>

#include "maze/text.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

const std::string bend = "#####\n#S..#\n###.#\n#E..#\n#####\n";
const LoadOptions walled_in_hashes{.legend = {.wall = "#"}};

/// Without the places of the tiles in the file, which rule out the fast path.
Layout read_quickly(const std::string& text) {
  std::istringstream in(text);
  return read_document(in, "m.txt").layout;
}

TEST(Tables, ARowThatCountsUpIsStillARow) {
  const LoadOptions options{.need_ends = false, .legend = {.wall = "1"}};
  for (const char* text : {"1,1,1,1,1\n2,2,2,3,3\n1,2,3,4,5\n4,4,5,5,5\n",
                           "1,1,1,1,1\n2,2,2,3,3\n4,4,5,5,5\n1,2,3,4,5\n"}) {
    for (const bool locate : {false, true}) {
      LoadOptions located = options;
      located.locate = locate;
      std::istringstream in(text);
      EXPECT_EQ(read_document(in, "m.txt", located).layout.grid()->rows(), 4) << text;
    }
  }
  EXPECT_EQ(maze_of(bend + "01234\n"), maze_of(bend));
}

TEST(Tables, ALegendsNumberIsNotTakenApart) {
  const std::string ids =
      "12,12,12,12,12\n12,S,1,E,12\n12,0,12,0,12\n12,0,0,0,12\n12,12,12,12,12\n";
  EXPECT_EQ(document_of(ids, {.legend = {.wall = "12,13"}}).layout,
            document_of(ids, {.legend = {.wall = "12"}}).layout);
  EXPECT_THAT(error_of([&] { document_of(ids, {.legend = {.wall = "13"}}); }),
              HasSubstr("'13' is not among"));
}

TEST(Tables, LabelsAreNoTiles) {
  for (const char* text : {
           ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,2,0,0,1\n2,1,1,1,0,1\n3,1,3,0,0,1\n4,1,1,1,1,1\n",
           ";A;B;C;D;E\n1;#;#;#;#;#\n2;#;S;;;#\n3;#;#;#;;#\n4;#;E;;;#\n5;#;#;#;#;#\n",
           "A,B,C,D,E\n1,1,1,1,1\n1,2,0,0,1\n1,1,1,0,1\n1,3,0,0,1\n1,1,1,1,1\n",
           "   01234\n 0 #####\n 1 #S..#\n 2 ###.#\n 3 #E..#\n 4 #####\n   01234\n",
           "  0 1 2 3 4\n0 # # # # #\n1 # S     #\n2 # # #   #\n3 # E     #\n4 # # # # #\n",
           "Level 1\n1: #####\n2: #S  #\n3: ### #\n4: #E  #\n5: #####\n",
           "#####\n#S..#\n###.#\n#E..#\n#####\n\n1 East\n2 East\n3 South\n4 South\n",
       })
    EXPECT_EQ(maze_of(text), maze_of(bend)) << text;
  EXPECT_EQ(document_of(",0,1,2\n0,0,1,0\n1,0,0,0\n", {.from = "0,0", .to = "0,2"}).layout,
            maze_of("SWE\nXXX\n"));
  EXPECT_THAT(read_error("0 #####\n1 #S..#\n2 ###.#\n3 #E..#\n4 #...#\n6 #####\n"),
              StartsWith("m.txt:6:1: error: this row lacks the next number"));
}

TEST(Tables, RowNumbersMayGrowLonger) {
  std::array<std::string, 4> texts;  // without numbers, and with them in three ways
  for (int row = 0; row < 300; ++row) {
    const std::string tiles = row == 0 ? "#S###\n" : row == 299 ? "###E#\n" : "#   #\n";
    const std::string number = std::to_string(row);
    const std::string padding(3 - number.size(), ' ');
    texts[0] += tiles;
    texts[1] += concat(padding, number, ' ', tiles);
    texts[2] += concat(number, padding, ' ', tiles);
    texts[3] += concat(number, "  ", tiles);
  }
  for (const std::string& text : texts) {
    EXPECT_EQ(maze_of(text), maze_of(texts[0]));
    EXPECT_EQ(read_quickly(text), maze_of(texts[0]));
  }
}

TEST(Tables, ReadsMarkdown) {
  const std::string rule = "|---|---|:-:|---|---|\n";
  const std::string wall = "| # | # | # | # | # |\n";
  const std::string rest = "|#|S| | |#|\n|#|#|#| |#|\n|#|E| | |#|\n" + wall;
  const std::vector<std::string> tables{"# Maze\n\n|A|B|C|D|E|\n" + rule + wall, wall + rule,
                                        "| | | | | |\n" + rule + wall};
  for (const std::string& top : tables) EXPECT_EQ(maze_of(top + rest), maze_of(bend)) << top;
  EXPECT_EQ(maze_of("| |0|1|2|\n|-|-|-|-|\n|0|S|#|E|\n|1|.|.|.|\n"), maze_of("SWE\nXXX\n"));
  EXPECT_THAT(read_error(wall + rule + rest + "|#|#|\n"), StartsWith("m.txt:7:1: error"));
}

TEST(Tables, ARuleIsNoWayRound) {
  EXPECT_EQ(document_of("S#E\n---\n", walled_in_hashes).layout, maze_of("SWE\nXXX\n"));
  EXPECT_EQ(maze_of(bend + "-----\n"), maze_of(bend));
  const std::string open_below = "S.#..\n..#..\n#...E\n-----\n";
  EXPECT_EQ(error_of([&] { read_quickly(open_below); }), read_error(open_below));
  EXPECT_EQ(document_of("=====\nS.#.E\n..#..\n..#..\n=====\n", walled_in_hashes).layout,
            maze_of("SXWXE\nXXWXX\nXXWXX\n"));
}

TEST(Tables, CodeBesideTheRowsIsNoPartOfThem) {
  const std::string words =
      "['wall','wall','wall']\n['start','path','end']\n['wall','wall','wall']\n";
  EXPECT_EQ(document_of(words, {.legend = {.wall = "wall"}}).layout, maze_of("WWW\nSXE\nWWW\n"));
  for (const char* text : {"char m[2][4] = {\"S#E\", \"...\"};\nint main(){return 0;}\n",
                           "m = ['S#E', '...']\nsolve('m')\n", R"(m = ["S#E\n", "...\r\n"])"})
    EXPECT_EQ(document_of(text, walled_in_hashes).layout, maze_of("SWE\nXXX\n")) << text;
}

TEST(Tables, ASizeAboveTwoColumnsIsNoRow) {
  const LoadOptions down{.from = "0,0", .to = "2,1"};
  for (const char* text : {"3 2\n0 1\n0 0\n1 0\n", "2,3\n0,1\n0,0\n1,0\n", "3 2\n.#\n..\n#.\n"})
    EXPECT_EQ(document_of(text, down).layout, maze_of("SW\nXX\nWE\n")) << text;
  const Layout tall = maze_of("ES\nXW\nXX\nWX\n");
  EXPECT_EQ(maze_of(text_of(tall, Format::csv)), tall);
}

TEST(Tables, SparseRowsAreNotReadSilently) {
  EXPECT_THAT(read_error("S   %   E\n    %    \n%        \n"), HasSubstr("every second column"));
  EXPECT_THAT(read_error("S   #   E\n    #    \n#        \n"), HasSubstr("every second column"));
  EXPECT_EQ(maze_of("My maze\n █  G\n   S \n"), maze_of("XWXXE\nXXXSX\n"));
  EXPECT_EQ(maze_of("E\n\nS\n\n\n#\n"), maze_of("E\nX\nS\nX\nX\nW\n"));
}

TEST(Tables, LongRowsAreCheckedEverywhere) {
  const std::string wall(40, '1');
  const std::string rows = concat(wall, "\n1S", std::string(36, '0'), "E1\n1", std::string(38, '0'),
                                  "1\n", wall, '\n', wall, '\n');
  std::string csv;
  for (const char tile : rows)
    csv +=
        tile == '\n' || csv.empty() || csv.back() == '\n' ? std::string{tile} : concat(',', tile);
  EXPECT_EQ(read_quickly(csv), maze_of(rows));
  EXPECT_EQ(read_quickly(rows), maze_of(rows));
  for (std::size_t at = 160; at < 239; ++at) {
    std::string damaged = csv;
    damaged[at] = '7';
    EXPECT_THAT(error_of([&] { read_quickly(damaged); }), StartsWith("m.txt:3:")) << at;
  }
}

TEST(Tables, CellsKeepTheEndsThatTheFileNames) {
  const Layout backwards = maze_of("+--+--+\n|G  S |\n+--+--+\n");
  EXPECT_EQ(maze_of("start = (0, 1)\nend = (0, 0)\n+--+--+\n|     |\n+--+--+\n"), backwards);
  EXPECT_EQ(maze_of(R"([{"i":0,"j":0,"walls":[true,false,true,true],"isEnd":true},
                        {"i":1,"j":0,"walls":[true,true,true,false],"isStart":true}])"),
            backwards);
}

TEST(Tables, ADamagedFirstRecordIsStillPyamazes) {
  EXPECT_THAT(read_error("cell,E,W,N,S\n\"(1, 1)\",x,0,0,0\n\"(1, 2)\",0,1,0,0\n"),
              StartsWith("m.txt:2:1: error: this line is not the record"));
}

}  // namespace
}  // namespace maze::test
