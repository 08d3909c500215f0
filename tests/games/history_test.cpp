#include "support/support.hpp"

namespace maze::test {
namespace {

const std::string two_rows = "S X X X\nW W X E\n";
const std::string one_move =
    "  0123\n0 PXXX\n1 WWXE\nplayer 1 position : (0, 0)\nmove #1: ----------\nright\n\nNobody "
    "won.\n";

TEST(History, RefusesANamedFileThatIsNoHistory) {
  const Scratch here;
  here.write("m", two_rows);
  ASSERT_EQ(here.run("maze draw m -o picture.png").status, 0);
  for (const std::string& content :
       {here.read("picture.png"),
        "\xEF\xBB\xBF" + read_file(data_file("saves/version-1-race.save")),
        std::string("S X Q E\n"), std::string("right\nundo\n"), std::string("0 1 0\n0 1 1\n"),
        one_move + "My notes\n", std::string("Player of the year: Ann Won!\n"),
        std::string("Nobody won.\n12\n15\n")}) {
    here.write("f", content);
    const Result result = here.run("maze play m --history f --save new.save", "e quit");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("f: error: the history would replace this file"));
    EXPECT_THAT(result.err, HasSubstr("--history"));
    EXPECT_EQ(here.read("f"), content);
    EXPECT_THAT(here.files(), ElementsAre("f", "m", "picture.png"));
  }
}

TEST(History, ReplacesAnEmptyFileAndEveryKindOfEarlierHistory) {
  const Scratch here;
  here.write("m", two_rows);
  here.write("wide", 'S' + std::string(2500, 'X') + "E\n");
  for (const std::string earlier :
       {": >f", "echo Nobody won. >f",
        "echo hint e undo redo restart e e e s | maze play m --history f",
        "maze play runner --bot 1=perfect --history f", "echo e e | maze play wide --history f",
        "maze play race --bot 1=perfect --bot 2=perfect --history f; sed -i 's/$/\\r/' f"}) {
    EXPECT_EQ(here.run('(' + earlier + ") >/dev/null; maze play m --history f", "e quit").status, 1)
        << earlier;
    EXPECT_EQ(here.read("f"), one_move);
  }
}

TEST(History, TouchesNothingUntilTheFirstMove) {
  const Scratch here;
  here.write("Maze.txt", two_rows);
  EXPECT_EQ(here.run("maze play", "hint quit").status, 1);
  EXPECT_THAT(here.files(), ElementsAre("Maze.txt"));
  EXPECT_EQ(here.run("maze play --save g --no-history", "e e quit").status, 1);
  for (const std::string& content : {one_move, std::string("my results\n")}) {
    here.write("output.txt", content);
    EXPECT_EQ(here.run("maze play; maze play --resume g", "up hint nonsense quit quit").status, 1);
    EXPECT_EQ(here.read("output.txt"), content);
  }
  here.write("named", one_move);
  EXPECT_EQ(here.run("maze play --resume g --history named", "quit").status, 1);
  EXPECT_EQ(here.read("named"), one_move);
  EXPECT_EQ(here.run("maze play --to 0,0 --history named").status, 0);
  EXPECT_EQ(here.read("named"), "Player 1 Won!\n");
}

TEST(History, HasAHintBeforeItIsShown) {
  EXPECT_THAT(Scratch().run("maze play classic-race --history /dev/stdout | cat", "r hint").out,
              testing::ContainsRegex("hint 2\n.*Hint: go right"));
}

TEST(History, MovesAForeignOutputFileAside) {
  const Scratch here;
  here.write("Maze.txt", two_rows);
  here.write("output.txt", "my results\n");
  here.write("output-1.txt", "older results\n");
  EXPECT_THAT(
      here.run("maze play", "e quit").err,
      HasSubstr("output.txt: note: this was not a history, so it has been moved to output-2.txt"));
  EXPECT_EQ(here.read("output.txt"), one_move);
  EXPECT_EQ(here.read("output-1.txt") + here.read("output-2.txt"), "older results\nmy results\n");
}

TEST(History, GoesToPipesAndOpenOutputsAsTheyAre) {
  const Scratch here;
  here.write("m", two_rows);
  EXPECT_EQ(here.run("mkfifo p; maze play m --history p <<<'e quit' >/dev/null & cat p; wait").out,
            one_move);
  here.write("log", "before\n");
  EXPECT_EQ(here.run("maze play m --history /dev/stderr 2>>log", "e quit").status, 1);
  EXPECT_THAT(here.read("log"),
              testing::AllOf(StartsWith("before\n"), testing::EndsWith(one_move)));
}

}  // namespace
}  // namespace maze::test
