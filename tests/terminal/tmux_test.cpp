#include <thread>

#include "maze/maze_game.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

/// A shell in a real terminal of 80x24, on a tmux server of its own.
class Terminal : public testing::Test {
 protected:
  void SetUp() override {
    here.write("m", small_race);
    tmux("-u -f /dev/null new-session -d -x 80 -y 24 \"env LC_ALL=C.UTF-8 PS1='$ ' bash --norc\"");
    start("stty -g > before; echo ready$?");
    await("ready0");
  }
  void TearDown() override { tmux("kill-server"); }

  std::string tmux(const std::string& arguments) {
    return here.run("tmux -S ../socket " + arguments).out;
  }
  void press(const std::string& keys) { tmux("send-keys " + keys); }
  void start(const std::string& command) { press('\'' + command + "' Enter"); }

  void await(const std::string& text) {
    std::string screen;
    for (int tries = 0; tries < 1000 && screen.find(text) == std::string::npos; ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      screen = tmux("capture-pane -p");
    }
    EXPECT_THAT(screen, HasSubstr(text));
  }

  void expect_restored() {
    await("$");
    start("stty -g | cmp - before; echo same$?");
    await("same0");
    EXPECT_EQ(tmux("display -p '#{alternate_on} #{cursor_flag}'"), "0 1\n");
  }

  Scratch here;
};

TEST_F(Terminal, ArrowsWinARaceAndTheHistoryIsWritten) {
  start("maze play m; echo status$?");
  await("Player 1 to move");
  EXPECT_THAT(tmux("capture-pane -p -e"), HasSubstr("\x1b[38;5;"));
  press("Right Right Right Right Right Right Down");
  await("Player 1 Won!");
  press("q");
  await("status0");
  expect_restored();
  EXPECT_EQ(here.read("output.txt"), read_file(data_file("dialogues/race-history.expected")));
}

TEST_F(Terminal, WorksWithoutColourOrUtf8AndAfterResizing) {
  start("LC_ALL=C NO_COLOR=1 maze play m");
  await("<^v> move");
  EXPECT_THAT(tmux("capture-pane -p -e"), Not(HasSubstr("38;5")));
  tmux("resize-window -x 40 -y 8");
  await("\n              ##P1      ##\n");
}

TEST_F(Terminal, IsRestoredAfterCtrlCAndSigterm) {
  start("maze play m");
  await("Player 1 to move");
  press("C-c");
  expect_restored();
  start("clear; sh -c \"echo \\$\\$ > pid; exec maze play m\"; echo status$?");
  await("Player 1 to move");
  EXPECT_EQ(here.run("kill -TERM $(cat pid)").status, 0);
  await("status143");
  expect_restored();
}

TEST_F(Terminal, IsRestoredWhileSuspended) {
  start("maze play m");
  await("Player 1 to move");
  press("C-z");
  await("Stopped");
  expect_restored();
  start("fg");
  await("Player 1 to move");
  press("Right");
  await("Player 2 to move");
}

TEST_F(Terminal, QuittingOffersASaveThatResumesAndReplays) {
  start("maze play m");
  await("Player 1 to move");
  press("Right q");
  await("Save this game as maze-1.save?");
  press("Enter");
  await("maze play --resume maze-1.save");
  start("maze play --resume maze-1.save");
  await("Player 2 to move");
  press("Right q");
  await("$ maze play --resume maze-1.save\nTo go on");
  start("maze replay maze-1.save");
  await("Move 0 of 2");
  press("End");
  await("Move 2 of 2");
}

TEST_F(Terminal, WithoutAMazeAMenuLeadsToAGameAlone) {
  start("maze play; echo status$?");
  await("The daily maze");
  press("Enter");
  await("P1 0 moves");
  EXPECT_THAT(tmux("capture-pane -p"), Not(HasSubstr("P2")));
  press("q");
  await("status1");
  expect_restored();
}

TEST_F(Terminal, TheMenusRacesAreFair) {
  for (const std::string entry : {"2", "3"}) {
    start("clear; rm -f g; maze play --save g; echo status$?");
    await("The daily maze");
    press(entry);
    await("P2");
    press("q");
    await("status1");
    const Match match = MazeGame::resume(here / "g").match();
    ASSERT_EQ(match.player_count(), 2);
    EXPECT_EQ(match.distance_from(match.player(0).start),
              match.distance_from(match.player(1).start));
    EXPECT_TRUE(match.rules().finish_round);
    EXPECT_EQ(here.read("g").find("bot 2 explorer") != std::string::npos, entry == "2");
  }
}

TEST_F(Terminal, TheMenuLeadsToTheRunnerAndTheDailyMaze) {
  start("maze play");
  await("The daily maze");
  press("5");
  await("Explore, and find the goal.");
  await("P2");
  press("q");
  await("note: this maze is");
  start("clear; maze play");
  await("The daily maze");
  press("7");
  await("P1 0 moves");
  press("q");
  await("note: the maze of 2");
}

TEST_F(Terminal, HasNoMenuInLineModeOrBesideAMazeFile) {
  start("maze play --line");
  await("player 1 position");
  start("quit");
  await("Nobody won.");
  start("cp m Maze.txt; maze play");
  await("Player 1 to move");
}

TEST_F(Terminal, LineModeStaysAvailable) {
  start("maze play m --line");
  await("player 1 position : (0, 0)");
  start("r");
  await("player 2 position : (2, 0)");
}

}  // namespace
}  // namespace maze::test
