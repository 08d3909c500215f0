#include "support/support.hpp"

namespace maze::test {
namespace {

/// `#` for each wall and `.` for each open tile, with `S` and `E`.
std::string read_with_open(const std::string& text, std::vector<std::string> opened) {
  const Layout layout =
      document_of(text, {.need_ends = false, .open_symbols = std::move(opened)}).layout;
  std::string rows;
  for (Place tile = 0; tile < layout.place_count(); ++tile) {
    if (tile > 0 && layout.grid()->position(tile).column == 0) rows += '/';
    const bool is_start = std::ranges::count(layout.starts(), tile) > 0;
    rows += is_start               ? 'S'
            : layout.is_goal(tile) ? 'E'
                                   : "#."[layout.grid()->is_open(tile) ? 1 : 0];
  }
  return rows;
}

TEST(TileSymbols, ComeOnlyWhenAskedFor) {
  const std::string map = "type octile\nheight 2\nwidth 3\nmap\n.WT\nS@.\n";
  for (const auto& [text, symbols] : std::vector<std::pair<std::string, std::string>>{
           {map, ".WTS@."},
           {"S X W\nW X E\n", "SXWWXE"},
           {"#####\n#S E#\n#####\n", "######S E######"},
           {"1,1,1,1,1\n1,2,0.0,3,1\n1,1,1,1,1\n", "111111203111111"}}) {
    EXPECT_FALSE(document_of(text, {.need_ends = false}).symbols.has_value());
    const Document document = document_of(text, {.need_ends = false, .symbols = true});
    std::string found;
    for (Place tile = 0; tile < document.layout.place_count(); ++tile)
      found += document.symbols.value().at(tile);
    EXPECT_EQ(found, symbols);
  }
  EXPECT_FALSE(document_of(small_runner, {.symbols = true}).symbols.has_value());
}

TEST(OpenSymbols, AreNeverTakenForWallsEndsOrText) {
  struct Case {
    std::string text;
    std::vector<std::string> opened;
    std::string maze;
  };
  for (const auto& [text, opened, maze] : std::vector<Case>{
           {"#######\n#S~~~E#\n#.....#\n#######\n", {"~"}, "#######/#S...E#/#.....#/#######"},
           {"#######\n#S~~~E#\n#.....#\n#######\n", {"~", "."}, "#######/#S...E#/#.....#/#######"},
           {"#####\n#S#E#\n#...#\n#####\n", {"#"}, "...../.S.E./...../....."},
           {"#####\n#S.E#\n#...#\n#####\n", {"E"}, "#####/#S.E#/#...#/#####"},
           {"#####\n#SGE#\n#...#\n#####\n", {"G"}, "#####/#S.E#/#...#/#####"},
           {"~~~~~\nS.#.E\n..#..\n~~~~~\n", {"~"}, "...../S.#.E/..#../....."},
           {"......\n.~~##.\n.~#~~.\n......\n", {"~"}, "....../...##./..#.../......"},
           {"S~~~E\n.~~~.\n.....\n", {"~"}, "S...E/...../....."},
           {"forest\nS.#..E\n..#...\n......\n",
            {"f", "o", "r", "e", "s", "t"},
            "....../S.#..E/..#.../......"},
           {"S X W\nW X E\n", {"W"}, "S../..E"},
           {"S X W W\nX ~ X E\nW X X W\n", {"~"}, "S.##/...E/#..#"},
           {"1,1,1,1,1\n1,0,2,0,1\n1,0,2,3,1\n1,1,1,1,1\n", {"2", "3"}, "#####/#...#/#...#/#####"},
           {"0,0,0,0,0,0\n0,S,1,5,1,0\n0,1,1,5,E,0\n0,0,0,0,0,0\n",
            {"1", "5"},
            "######/#S...#/#...E#/######"},
           {"type octile\nheight 1\nwidth 4\nmap\n.WT@\n", {"W"}, "..##"}})
    EXPECT_EQ(read_with_open(text, opened), maze) << text;
}

TEST(OpenSymbols, ThatAreNumbersLeaveTheWallToWhatIsNoPrice) {
  for (const std::string wall : {"-1", "#", "X"}) {
    std::string text = "1,1,3,3,1\n1,?,?,?,1\n1,1,5,1,1\n";
    for (std::size_t at = 0; (at = text.find('?')) != std::string::npos;) text.replace(at, 1, wall);
    EXPECT_EQ(read_with_open(text, {"3", "5"}), "...../.###./.....") << wall;
    EXPECT_EQ(read_with_open(text, {"1", "3", "5"}), "...../.###./.....") << wall;
  }
  EXPECT_EQ(read_with_open("1331\n1991\n1131\n", {"3", "9"}), "..../..../....");
  EXPECT_EQ(read_with_open("11111\n14451\n14541\n11111\n", {"4", "5"}), "#####/#...#/#...#/#####");
}

TEST(OpenSymbols, NeverOpenAZeroInSilence) {
  const LoadOptions options{.need_ends = false, .open_symbols = {"1", "5"}};
  EXPECT_THAT(read_error("1,1,5,5,1\n1,0,0,0,1\n1,1,5,1,1\n", options), HasSubstr("wall=0"));
  EXPECT_THAT(to_string(document_of("S,0,5,0,0\n0,1,1,0,0\n0,0,5,0,E\n", options).notes.at(0)),
              HasSubstr("'0' for open ground"));
}

TEST(OpenSymbols, MakeAGridHoweverManyTheyAre) {
  const std::string open = "......../......../........";
  EXPECT_EQ(
      read_with_open("27384956\n91827364\n53647281\n", {"2", "3", "4", "5", "6", "7", "8", "9"}),
      open);
  EXPECT_EQ(
      read_with_open("Marsh\n~^=.%:&!\n.%:&!~^=\n&!~^=.%:\n", {"~", "^", "=", "%", ":", "&", "!"}),
      open);
  EXPECT_EQ(read_with_open("12,47,35,68\n68,35,-1,12\n47,12,68,35\n", {"12", "35", "47", "68"}),
            "..../..#./....");
}

TEST(OpenSymbols, TellHowTheRowsAreCut) {
  EXPECT_EQ(read_with_open("1 25 7 1.5\n25 # 25 1.5\n1.5 1 25 1\n", {"7", "25", "1.5"}),
            "..../.#../....");
  EXPECT_EQ(read_with_open("1 4 6\n6 4 -1\n-1 6 1\n", {"4", "6"}), ".../..#/#..");
  EXPECT_EQ(read_with_open("1,25,25,25,-1\n25,1,25,1,-1\n2,2,1,1,1\n", {"2", "25"}),
            "....#/....#/.....");
  EXPECT_EQ(read_with_open("..^^+=\n..#=..\n.+.+^=\n", {"^", "+", "="}), "....../..#.../......");
}

TEST(OpenSymbols, AreTheSameNumberWithTrailingZeros) {
  const Document document =
      document_of("1.00,2.50,1.00\n1.00,2.5,1.00\n",
                  {.need_ends = false, .symbols = true, .open_symbols = {"1", "2.500"}});
  EXPECT_THAT(document.symbols.value().texts, ElementsAre("1", "2.5"));
  EXPECT_TRUE(document.notes.empty());
}

TEST(OpenSymbols, LeaveOtherDoubtsAsTheyWere) {
  const std::string marsh = "########\n#S~~^^E#\n#~~..^^#\n#......#\n########\n";
  EXPECT_THAT(read_error(marsh, {.open_symbols = {"~"}}), HasSubstr("what '^' means"));
  EXPECT_THAT(read_error(marsh, {.open_symbols = {"~", "."}}), HasSubstr("what '^' means"));
  EXPECT_THAT(read_error(marsh, {.legend = {.wall = "#~"}, .open_symbols = {"~"}}),
              HasSubstr("both a wall and open"));
  EXPECT_THAT(read_error(small_runner, {.open_symbols = {"~"}}), HasSubstr("no grid of symbols"));
  EXPECT_THAT(to_string(document_of("#####\n#S.E#\n#####\n", {.open_symbols = {"w"}}).notes.at(0)),
              HasSubstr("no tile is 'w'"));
}

}  // namespace
}  // namespace maze::test
