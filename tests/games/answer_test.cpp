#include <sstream>

#include "games/record/move_file.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

TEST(ReplayCommand, PrintsASave) {
  const Scratch here;
  here.write("g", read_file(data_file("saves/version-1-race.save")));
  EXPECT_EQ(here.run("maze replay g --json").out,
            R"({"winners":[1,2],"moves":[4,4],"hints":[1,0],"shortest":[4,4]})"
            "\n");
  const std::string text = here.run("maze replay g").out;
  EXPECT_THAT(text, StartsWith("   1. Player 1 goes right to 0,1\n"));
  EXPECT_THAT(text,
              testing::EndsWith("Player 2: 4 moves (shortest 4), arrived\nPlayers 1 and 2 Won!\n"));
}

TEST(ReplayCommand, VerifiesMovesAndRoutes) {
  const Scratch here;
  here.write("m", small_race);
  EXPECT_THAT(here.run("maze replay m --moves - --json", "right, R\ne east r r down").out,
              StartsWith(R"({"winners":[1],"moves":[4,3],)"));
  for (const std::string source : {"maze solve m", "maze solve m --json", "echo EEES; echo rrru"}) {
    EXPECT_THAT(here.run('(' + source + ") | maze replay m --moves - --json").out,
                StartsWith(R"({"winners":[1,2],"moves":[4,4],)"));
  }
  EXPECT_EQ(here.run("maze solve runner | maze replay runner --moves -").status, 0);
  EXPECT_EQ(here.run("maze replay m --moves -", "EEE").status, 1);
  EXPECT_EQ(here.run("maze replay m --moves - --players 1", "EE\nES").status, 0);
  EXPECT_EQ(here.run("maze replay m --moves - --players 1", "3 East, 1 South").status, 0);
  EXPECT_EQ(here.run("maze solve m | sed 's/EEEN/NN NN/' | maze replay m --moves -").status, 1);
  EXPECT_EQ(here.run("maze solve m | sed '/EEEN/d' | maze replay m --moves -").status, 1);
  EXPECT_EQ(here.run("(maze solve m; maze solve m) | maze replay m --moves -").status, 2);
  EXPECT_EQ(here.run("maze replay m --moves -", "right sideways").status, 2);
}

TEST(ReplayCommand, NamesTheFirstIllegalMove) {
  const Scratch here;
  here.write("m", small_race);
  const Result result = here.run("maze replay m --moves -", "r\nr r up\nup");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.err,
            "<stdin>:2:5: error: move 4 is illegal: player 2 cannot go North from 2,1: there is a "
            "wall\n");
  EXPECT_THAT(here.run("maze replay m --moves -", "EEESW").err,
              HasSubstr(":1:5: error: move 5 is illegal: the player has arrived"));
}

TEST(ReplayCommand, TakesOurOwnHistoryUnderTheRulesThatItWasPlayedBy) {
  const Scratch here;
  here.write("m", small_race);
  here.write("rooms", small_runner);
  for (const auto& [maze, options, typed, result] :
       {std::tuple{"m", "", "hint e e undo redo restart e e e e e e s",
                   R"("winners":[1],"moves":[4,3],"hints":[1,0])"},
        {"m", "--finish-round", "EEES EEEN", R"("winners":[1,2],"moves":[4,4])"},
        {"m", "--players 1", "EEES", R"("winners":[1],"moves":[4],)"},
        {"rooms", "--players 3", "EEE S EWE", R"("winners":[1],"moves":[3,1,2])"}}) {
    const std::string commands = std::string("maze play --history h ") + maze + ' ' + options +
                                 " >/dev/null; maze replay --json --moves h " + maze;
    const Result replayed = here.run(commands, typed);
    EXPECT_EQ(replayed.status, 0) << typed << replayed.err;
    EXPECT_THAT(replayed.out, HasSubstr(result));
  }
  EXPECT_THAT(here.run("maze replay rooms --moves h --players 1").err,
              HasSubstr("h:7:1: error: move 2 is illegal: there is no player 2"));
  EXPECT_THAT(here.run("maze replay runner --moves h").err,
              HasSubstr("move 1 is illegal: the player is at A1, not at 'A'"));
}

TEST(ReplayCommand, TakesAListOfRooms) {
  const Scratch here;
  here.write("m", small_runner);
  for (const std::string source :
       {"echo A B C D E G", "echo a, b, c, d, e, g", "echo 'A -> B -> C -> D -> E -> G'",
        "printf '%s\\n' A B C D E G", "maze solve m | grep Rooms", "maze play m <<<EEE",
        "maze play m <<<EEE | fold -s -w 32", "printf 'Class 7b homework\\nA B C D E G'",
        "maze play m <<<EEE | grep visited"}) {
    const Result result = here.run(source + " | maze replay m --moves - --json");
    EXPECT_THAT(result.out, StartsWith(R"({"winners":[1],"moves":[3],)")) << source << result.err;
  }
  for (const auto& [rooms, error] :
       {std::pair{"A G", ":1:3: error: move 1 is illegal: no move leads from A to 'G'"},
        {"A B D E G", ":1:5: error: move 1 is illegal: from B a jump leads on to C"},
        {"A B C D E G E", ":1:13: error: move 4 is illegal: the game is over already"}}) {
    const Result result = here.run("maze replay m --moves -", rooms);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr(error));
  }
  EXPECT_EQ(here.run("maze replay m --moves -", "B C D E G").status, 2);
}

TEST(ReplayCommand, TakesRoomsThatAreNumberedFromZero) {
  const Scratch here;
  here.write("m", "3\n0\n2\n0 * 1 * * *\n1 * 2 * 0 *\n2 * * * 1 *\n");
  EXPECT_EQ(here.run("maze replay m --moves -", "0 1 2").status, 0);
}

TEST(ReplayCommand, SaysWhatAFileIsThatHoldsNoAnswer) {
  const Scratch here;
  here.write("m", small_race);
  here.write("rooms", small_runner);
  for (const auto& [source, error] :
       {std::pair{"maze play m --save g <<<'EEES EEE' >f", "its history, output.txt, has"},
        {"cp g f", "f: error: this is a saved game"},
        {"cat output.txt output.txt >f", "this move belongs to a second game"},
        {"maze solve m --json | head -c 30 >f", "f:1:1: error: this JSON is not"},
        {"maze play rooms --players 2 <<<'EEE EE' >f", "several people played"}}) {
    const Result result = here.run(std::string(source) + "; maze replay m --moves f");
    EXPECT_EQ(result.status, 2) << source;
    EXPECT_THAT(result.err, HasSubstr(error));
  }
}

TEST(ReplayCommand, TakesIndentedJson) {
  const Scratch here;
  here.write("m", small_race);
  EXPECT_THAT(
      here.run(
              R"(maze solve m --json | sed 's/[[{]/&\n  /g; s/,"/,\n  "/g' | maze replay m --moves - --json)")
          .out,
      StartsWith(R"({"winners":[1,2],"moves":[4,4],)"));
}

TEST(MoveFile, KeepsACountAsOneRun) {
  std::istringstream in("19999999 East");
  const auto runs =
      std::get<detail::MoveRuns>(detail::read_move_file(in, "f", maze_of(small_race), {}));
  ASSERT_EQ(runs.size(), 1);
  EXPECT_EQ(runs[0].count, 19'999'999);
  const Scratch here;
  here.write("m", "S X X X\nW W X E\n");
  EXPECT_THAT(here.run("maze replay m --moves -", "19999999 East").err,
              HasSubstr("move 4 is illegal"));
  EXPECT_THAT(here.run("maze replay m --moves -", "1 East 20000000 West").err,
              HasSubstr("limit of 20,000,000 moves"));
}

}  // namespace
}  // namespace maze::test
