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
