#include "cli/command.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

TEST(Help, AloneTheProgramSaysWhatToTry) {
  const Result result = Scratch().run("maze");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr("Try:\n  maze play"));
  EXPECT_EQ(Scratch().run("maze --version").out, "maze " MAZE_VERSION "\n");
}

TEST(Help, ListsEveryOptionAndFitsATerminal) {
  for (const cli::Command& command : cli::all_commands()) {
    const std::string help = Scratch().run("maze " + command.name + " --help").out;
    for (const cli::Option& option : command.options) EXPECT_THAT(help, HasSubstr(option.name));
    EXPECT_EQ(Scratch().run("(maze; maze help " + command.name + ") | awk 'length > 80'").out, "");
  }
}

TEST(Help, EveryExampleRuns) {
  for (const cli::Command& command : cli::all_commands()) {
    for (const cli::Example& example : command.examples) {
      if (command.name == "serve" || command.name == "grade" || command.name == "arena" ||
          example.line.find("--live") != std::string::npos)
        continue;  // these have their own tests
      const Scratch here;
      here.write("level.scen", "version 1\n0 level.map 4 3 0 0 3 1 4\n");
      here.write("m", small_race);
      here.write("photo.jpg", read_file(MAZE_SOURCE "/docs/photo.jpg"));
      const Result result = here.run(
          "set -e; mkdir homework; cp m homework/a.txt; maze convert m -o scan.png; maze convert m "
          "--lossy -o level.map; maze solve runner > answer.txt\n" +
          std::string(command.name == "replay"
                          ? "maze play m --bot 1=perfect --bot 2=perfect --save game.save\n"
                          : "") +
          example.line);
      EXPECT_EQ(result.status, command.name == "play" ? 1 : 0) << example.line << '\n'
                                                               << result.err;
    }
  }
}

TEST(Help, TheReadmeShowsTheExampleThatIsCompiled) {
  EXPECT_THAT(read_file(MAZE_SOURCE "/README.md"),
              HasSubstr(read_file(MAZE_SOURCE "/examples/walk/walk.cpp")));
}

}  // namespace
}  // namespace maze::test
