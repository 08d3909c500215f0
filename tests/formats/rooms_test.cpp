#include "maze/solve.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

const std::string rows = "A1 A2 B1 * * *\nB1 * * * A1 *\nA2 * B2 A1 * *\nB2 * * * A2 *\n";
const std::string whole = "4\nA1\nB2\n" + rows;

TEST(Rooms, ReadsLinksInCompassOrder) {
  const Layout layout = maze_of(small_runner);
  const Graph& graph = *layout.graph();
  EXPECT_EQ(graph.name(graph.neighbour(0, Direction::east)), "B");
  EXPECT_EQ(graph.name(graph.neighbour(0, Direction::south)), "T");
  EXPECT_EQ(graph.neighbour(0, Direction::north), no_place);
  EXPECT_EQ(graph.name(graph.jump(1)), "C");
  EXPECT_EQ(graph.ends(), (Ends{{0}, {6}}));
}

TEST(Rooms, ReadsOlderAndUntidyForms) {
  const std::string untidy =
      "4;;;;;\r\n\"a1\";;;;;\r\nb2\r\n\r\nA1;a2;B1;*;*;*\r\nB1,*,*,*,A1,*\r\nA2\t*\tB2\tA1\t*\t*"
      "\r\n B2 * * * A2 * ";
  const std::vector<std::string> forms{
      rows,
      "4\n" + rows,
      "A1\nB2\n" + rows,
      "A1 A2 B1 * *\nB1 * * * A1\nA2 * B2 A1 *\nB2 * * * A2",
      "The maze of my own making\n" + whole,
      "A maze\n" + rows,
      untidy,
      "9\nA1\nB2\n" + rows,
  };
  for (const std::string& form : forms) EXPECT_EQ(maze_of(form), maze_of(whole)) << form;
}

TEST(Rooms, SaysWhatItInferred) {
  EXPECT_EQ(notes_of(whole), "");
  EXPECT_THAT(
      notes_of(rows),
      HasSubstr("the start is the first room, 'A1', and the destination is the last room, 'B2'"));
  EXPECT_THAT(notes_of("9\nA1\nB2\n" + rows),
              StartsWith("m.txt:1:1: warning: the count is 9, but the file has 4 rooms"));
}

TEST(Rooms, NamesMayBeNumbersOrTileLetters) {
  EXPECT_EQ(document_of("1\nXXX*\nXXX*\nXXX* * * * * *\n").format, Format::rooms);
  EXPECT_EQ(solve(maze_of("2\n2\n1\n1 * * * * *\n2 1 * * * *\n"))[0].moves, 1);
  EXPECT_EQ(solve(maze_of("2\nS\nE\nS * E * * *\nE * * * S *\n"))[0].moves, 1);
}

TEST(Rooms, Utf16KeepsCharactersOfTwoUnits) {
  const auto bytes_of = [](std::u16string_view text) {
    std::string bytes;
    for (const char16_t unit : text)
      bytes += {static_cast<char>(unit >> 8U), static_cast<char>(unit)};
    return bytes;
  };
  EXPECT_EQ(maze_of(bytes_of(u"\uFEFF\U0001F40D * * * * *\n")).name(0), "\U0001F40D");
  EXPECT_THAT(read_error(bytes_of(u"\uFEFFA * * * * *\n") + 'x'),
              HasSubstr("ends in the middle of a character"));
}

TEST(Rooms, CaseIsIgnoredOnlyWhereOneRoomFits) {
  EXPECT_EQ(solve(maze_of("2\nKÜCHE\nb\nKüche B * * * *\nB * * * * *\n"))[0].moves, 1);
  EXPECT_THAT(read_error("ab AB * * * *\nAb * * * * *\n"), HasSubstr("there is no room 'AB'"));
}

TEST(Rooms, NamesThePlaceAndTheCauseOfEachError) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {whole + "B1 * * * * *\n", "m.txt:8:1: error: room 'B1' is defined twice"},
      {whole + "C1 * Z9 * * *\n", "m.txt:8:6: error: there is no room 'Z9'"},
      {whole + "C1 * * * *\n", "m.txt:8:11: error: this row has 5 fields, not 6"},
      {whole + "C1 * * * * * *\n", "m.txt:8:14: error: this row has 7 fields, not 6"},
      {whole + "C1,,*,*,*,*\n", "m.txt:8:4: error: a field is empty"},
      {whole + "C1 * * * * C1\n", "m.txt:8:12: error: the jumps C1 -> C1 form a closed ring"},
      {whole + "* * * * * *\n", "m.txt:8:1: error: a room needs a name"},
      {whole + "C\xE9 * * * * *\n", "m.txt:8:1: error: the name 'C\\xe9' is not UTF-8"},
      {whole + std::string(256, 'n') + " * * * * *\n",
       "m.txt:8:1: error: this name is past the limit of 255 bytes"},
      {"4\nA1\n" + rows, "m.txt:2:1: error: the header names one room"},
      {"4\nA1\nH6\n" + rows, "m.txt:3:1: error: there is no room 'H6'"},
      {"50000001\nA1\nB2\n" + rows,
       "m.txt:1:1: error: the maze is past the limit of 50,000,000 rooms"},
      {"C1 A2 B1\n" + rows, "m.txt:1:1: error: this line names rooms"},
      {"A1 A2 B1 * *\n" + rows.substr(15), "m.txt:1:13: error: this row has 5 fields"},
      {"3\nA\nC\nA B\nB A C\nC B\n",
       "m.txt:4:1: error: these rows seem to list each room's neighbours"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(read_error(text), StartsWith(message));
  EXPECT_THAT(read_error("hall kitchn * * * *\nkitchen * * * * *\n"),
              HasSubstr("did you mean 'kitchen'?"));
}

TEST(Rooms, AChainOfThreeHundredThousandJumpsIsOneMove) {
  std::string text = "start * r0 * * *\n";
  for (int room = 0; room < 300'000; ++room)
    text += "r" + std::to_string(room) + " * * * * r" + std::to_string(room + 1) + '\n';
  const Layout layout = maze_of(text + "r300000 * * * * *\n");
  EXPECT_EQ(spell(solve(layout)[0].route), "E");
  Match match(layout);
  play(match, "E");
  EXPECT_EQ(match.trail(0).size(), 300'002);
}

}  // namespace
}  // namespace maze::test
