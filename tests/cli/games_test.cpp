// The two games from the outside, in line mode: the system tests that docs/games.md lists.
#include "support/support.hpp"

namespace maze::test {
namespace {

using testing::EndsWith;

std::string squeezed(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  return text;
}

std::string dialogue(const std::string& name) { return read_file(data_file("dialogues/" + name)); }

/// An example program, which is built in a folder beside `maze`.
std::string example(const std::string& name) {
  return "$(dirname \"$(command -v maze)\")/examples/" + name + "/maze_" + name;
}

const std::array race_commands{std::string("maze play classic-race --line"), example("race"),
                               std::string("maze play"), example("race") + " Maze.txt"};

TEST(Race, PrintsTheReferenceScreen) {
  for (const std::string& command : race_commands) {
    const Scratch here;
    here.write("Maze.txt", dialogue("race.maze"));
    const Result result = here.run(command, dialogue("race-screen.moves"));
    EXPECT_EQ(result.status, 0) << command;
    EXPECT_EQ(squeezed(result.out), squeezed(dialogue("race-screen.expected"))) << command;
    EXPECT_EQ(result.err, "Type up, down, left or right (or the first letter), help or quit.\n");
  }
}

TEST(Race, WritesTheReferenceHistory) {
  for (const std::string& command : race_commands) {
    const Scratch here;
    here.write("Maze.txt", dialogue("race.maze"));
    EXPECT_EQ(here.run(command, dialogue("race-history.moves")).status, 0) << command;
    EXPECT_EQ(here.read("output.txt"), dialogue("race-history.expected")) << command;
  }
}

TEST(Runner, PrintsTheReferenceScreen) {
  for (const std::string& command : {std::string("maze play classic --line"), example("runner")}) {
    const Result result = Scratch().run(command, dialogue("runner.moves"));
    EXPECT_EQ(result.status, 0) << command;
    EXPECT_THAT(squeezed(result.out), StartsWith(squeezed(dialogue("runner.expected")))) << command;
  }
  EXPECT_EQ(load("classic").place_count(), 48);
}

TEST(Examples, ExplainABadFile) {
  for (const std::string game : {"race", "runner"}) {
    const Result result = Scratch().run(example(game) + " missing.txt");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, StartsWith("missing.txt: error:"));
  }
}

Result play_file(const std::string& maze, const std::string& typed) {
  const Scratch here;
  here.write("Maze.txt", maze);
  return here.run("maze play --line", typed);
}

TEST(Race, HasAPlayerForEachStart) {
  const Result result = play_file("X S E\nS X S\n", "down right up");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, StartsWith("  0 1 2\n0 X P E\n1 P X P\nplayer 1 position : (0, 1)\n"));
  EXPECT_THAT(result.out, EndsWith("player 3 position : (1, 2)\n\nPlayer 3 Won!\n"));
}

TEST(Race, AsksAgainAfterAWallTheEdgeOrAnUnknownWord) {
  const Scratch here;
  const std::string prompt = "player 1 position : (0, 0)\n";
  EXPECT_THAT(
      here.run("maze play classic-race --line", "down up jump").out,
      HasSubstr("You cannot go down: there is a wall. You can go right.\n" + prompt +
                "You cannot go up: that is the edge of the maze. You can go right.\n" + prompt +
                "'jump' is not a move. You can go right, or type help.\n" + prompt));
  EXPECT_THAT(here.files(), IsEmpty());
}

TEST(Race, EndsWithoutAWinnerWhenTheInputDoes) {
  const Scratch here;
  const Result result = here.run("maze play classic-race --line", "right");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, EndsWith("Nobody won.\n"));
  EXPECT_THAT(here.read("output.txt"), EndsWith("move #1: ----------\nright\n\nNobody won.\n"));
}

TEST(Race, NamesTheLineAndColumnOfABadTile) {
  const Result result = play_file("S X X X\nW W Q E\n", "right");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, StartsWith("Maze.txt:2:5: error: 'Q' is not a tile"));
}

TEST(Race, SuggestsABuiltInMazeForAMisspeltName) {
  const Scratch here;
  EXPECT_THAT(here.run("maze play classic_race").err, HasSubstr("did you mean classic-race?"));
  EXPECT_THAT(here.run("maze play clasic").err, HasSubstr("did you mean classic?"));
  EXPECT_THAT(here.run("maze play race.txt").err, Not(HasSubstr("did you mean")));
}

TEST(Runner, AsksAgainWhereThereIsNoPassage) {
  const std::string prompt =
      "You are currently in Node A1 of the Maze Runner, you can go North or East. What is your "
      "choice?\n";
  EXPECT_THAT(
      Scratch().run("maze play classic --line", "S").out,
      HasSubstr(prompt +
                "You cannot go South: there is no passage that way. You can go North or East.\n" +
                prompt));
}

TEST(Runner, TakesASnakeAtNoExtraStep) {
  const Result result =
      play_file("A1 A2 * * * *\nA2 * * A1 * B1\nB1 * C1 * * *\nC1 * * * B1 *\n", "N E");
  EXPECT_THAT(result.out, HasSubstr("You are currently in Node A2 of the Maze Runner, and you have "
                                    "taken a Snake to Node B1, you can go East."));
  EXPECT_THAT(result.out, HasSubstr("You took 2 steps.\nThe nodes you visited are: A1 A2 B1 C1\n"));
}

TEST(Runner, EndsInATrap) {
  const Result result = play_file("A * B T * *\nT * * * * *\nB * * * * *\n", "S");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, EndsWith("Player 1 has no legal move.\nNobody won.\n"));
}

TEST(Runner, NamesTheLineAndColumnOfAnUndefinedRoom) {
  const Result result = play_file("2\nA\nB\nA * C * * *\nB * * * A *\n", "E");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, StartsWith("Maze.txt:4:5: error: there is no room 'C'"));
}

}  // namespace
}  // namespace maze::test
