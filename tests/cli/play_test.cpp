#include "support/support.hpp"

namespace maze::test {
namespace {

TEST(PlayCommand, FallsBackToTheBuiltInRace) {
  const Result result = Scratch().run("maze play");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("built-in race"));
}

TEST(PlayCommand, TheBuiltInMazesAreSoundAndCanBeWon) {
  const Scratch here;
  EXPECT_EQ(here.run("maze check --strict race runner classic").status, 0);
  EXPECT_EQ(load("runner").place_count(), 48);
  const std::string moves = "maze solve $game | awk '/Route:/ {print $2; exit}' | fold -w1";
  EXPECT_THAT(here.run("game=runner; " + moves + " | maze play runner").out,
              HasSubstr("Congratulations!"));
  EXPECT_THAT(here.run("game=race; " + moves + " | maze play race --players 1").out,
              HasSubstr("Player 1 Won!"));
}

TEST(PlayCommand, FinishesTheRoundByDefaultOnlyForItsOwnMazes) {
  const Scratch here;
  const std::string bots = " --bot 1=perfect --bot 2=perfect";
  EXPECT_THAT(here.run("maze play race" + bots).out, HasSubstr("Players 1 and 2 Won!"));
  EXPECT_THAT(here.run("maze play race --no-finish-round" + bots).out, HasSubstr("Player 1 Won!"));
  EXPECT_THAT(here.run("maze play classic-race" + bots).out, HasSubstr("Player 1 Won!"));
  here.write("race", small_race);  // a file wins over the name
  EXPECT_THAT(here.run("maze play race" + bots).out, HasSubstr("Player 1 Won!"));
  EXPECT_THAT(here.run("maze play race --finish-round" + bots).out,
              HasSubstr("Players 1 and 2 Won!"));
}

TEST(PlayCommand, ABadFileLeavesTheHistoryAlone) {
  const Scratch here;
  here.write("Maze.txt", "S Q E\n");
  here.write("output.txt", "an old game");
  const Result result = here.run("maze play");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, StartsWith("Maze.txt:1:3: error:"));
  EXPECT_EQ(here.read("output.txt"), "an old game");
}

TEST(PlayCommand, TheHistoryNeverReplacesTheMaze) {
  const Scratch here;
  here.write("output.txt", "S E\n");
  EXPECT_THAT(here.run("maze play output.txt", "r").err,
              HasSubstr("warning: the history would replace the maze"));
  EXPECT_EQ(here.run("ln output.txt twin && maze play output.txt --history twin", "r").status, 2);
  EXPECT_EQ(here.read("output.txt"), "S E\n");
}

TEST(PlayCommand, AHistoryThatCannotBeWrittenIsAnErrorOnlyIfAskedFor) {
  const Scratch here;
  here.write("m", "S E\n");
  EXPECT_EQ(here.run("maze play m --history no/such/folder", "r").status, 2);
  EXPECT_EQ(here.run("maze play m --history /dev/full", "r").status, 2);
  const Result result = here.run("mkdir output.txt && maze play m", "r");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("output.txt: warning: cannot write"));
}

TEST(PlayCommand, ALargeBoardIsInTheHistoryOnce) {
  const Scratch here;
  here.write("m", 'S' + std::string(2500, 'X') + "E\n");
  EXPECT_EQ(
      here.run("maze play m >/dev/null; grep -c 'X  *X' output.txt; grep -c '^move' output.txt",
               "r r r")
          .out,
      "1\n3\n");
}

TEST(PlayCommand, TheRunnerKeepsAHistoryOnlyIfAsked) {
  const Scratch here;
  here.write("m", small_runner);
  EXPECT_EQ(here.run("maze play m", "e e e").status, 0);
  EXPECT_THAT(here.files(), ElementsAre("m"));
  EXPECT_EQ(here.run("maze play m --players 2 --history h", "e s").status, 1);
  EXPECT_THAT(here.read("h"), HasSubstr("player 2 position : A\nmove #1: ----------\nSouth\n"));
}

TEST(PlayCommand, AKilledGameKeepsEveryMoveThatWasShown) {
  const Scratch here;
  here.write("m", small_race);
  const Result result = here.run(R"sh(
    coproc maze play m --save game
    echo r r r >&"${COPROC[1]}"
    grep -q 'player 2 position : (2, 1)' <&"${COPROC[0]}"
    kill -KILL "$COPROC_PID"; wait
    grep -c '^move' output.txt
    echo r r r d | maze play --resume game | tail -1
    grep -c '^move' output.txt)sh");
  EXPECT_EQ(result.out, "3\nPlayer 1 Won!\n7\n");
}

TEST(PlayCommand, WarnsOfAMazeWithoutARoute) {
  const Scratch here;
  here.write("m", "S X W E\n");
  const Result result = here.run("maze play m", "r l");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("warning: no start has a route"));
  EXPECT_EQ(here.run("maze play m --bot 1=wanderer").status, 1);
}

TEST(PlayCommand, EndsWhenNobodyReadsItsOutput) {
  EXPECT_EQ(Scratch()
                .run("yes nonsense | maze play race | head -1 >/dev/null; exit ${PIPESTATUS[1]}")
                .status,
            2);
}

}  // namespace
}  // namespace maze::test
