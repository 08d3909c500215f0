#include <sstream>

#include "maze/text.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream in(text + separator);
  for (std::string part; std::getline(in, part, separator);) parts.push_back(part);
  return parts;
}

/// A row of `EXPECTED.tsv`: file, options, moves, mentions.
void expect_as_listed(const std::vector<std::string>& row) {
  SCOPED_TRACE(row[0]);
  const Scratch here;
  here.write("input", read_file(data_file("cases/" + row[0])));
  const Result result = here.run("set -o pipefail; maze solve input --no-route " + row[1] +
                                 " | sed 's/.*: //; s/ move.*//; s/no route/-/' | paste -sd,");
  const bool refused = row[2].starts_with("error");
  if (refused) {
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, StartsWith("input" + row[2].substr(5) + ':'));
  } else {
    EXPECT_EQ(result.status, row[2] == "-" ? 1 : 0);
    EXPECT_EQ(result.out, row[2] + '\n');
  }
  for (const std::string_view word : words_of(row[3]))
    EXPECT_THAT(refused ? result.err : here.run("maze check input").out, HasSubstr(word));
}

TEST(Commands, GiveTheListedResultForEveryAwkwardFile) {
  const auto lines = split(read_file(data_file("cases/EXPECTED.tsv")), '\n');
  ASSERT_GT(lines.size(), 30);
  for (std::size_t line = 1; line + 1 < lines.size(); ++line)
    expect_as_listed(split(lines[line], '\t'));
}

TEST(SolveCommand, PrintsForPeopleAndForPrograms) {
  const Scratch here;
  EXPECT_EQ(
      here.run("maze solve -", small_runner).out,
      "From A to G: 3 moves\n  Route:      EEE\n  Directions: 3 East\n  Rooms:      A B C D E G\n");
  EXPECT_EQ(
      here.run("maze solve - --json", "S W S E").out,
      R"({"format":"tiles","solvable":true,"routes":[{"from":"0,0","to":null,"moves":null,"route":null},{"from":"0,2","to":"0,3","moves":1,"route":"E"}]})"
      "\n");
}

TEST(SolveCommand, AnswersPairs) {
  const Scratch here;
  here.write("m", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
  EXPECT_EQ(here.run("maze solve m --pairs -", "0,0 1,1\n0,0 0,3\n").out, "2\n-\n");
  EXPECT_EQ(here.run("maze solve m --pairs -", "0,2 0,0\n0,2 0,2\n0,0 0,1\n").out, "-\n-\n1\n");
  const Result result =
      here.run("maze solve m --pairs -", "version 1\n0 m 4 2 0 0 1 0 1\n0 m 4 2 0 0 1 1 1.41\n");
  EXPECT_EQ(result.out, "1\n2\n");
  EXPECT_THAT(result.err,
              HasSubstr("1 of 2 lengths differ from the scenario's, the first at pair 2"));
}

TEST(CheckCommand, GoesOnAfterABadFileAndGivesTheWorstStatus) {
  const Scratch here;
  here.write("bad", "S Q E\n");
  here.write("shut", "S W E\n");
  here.write("unfair", "S X S E\n");
  EXPECT_EQ(here.run("maze check unfair").status, 0);
  EXPECT_EQ(here.run("maze check unfair --strict").status, 1);
  EXPECT_EQ(here.run("maze check shut unfair").status, 1);
  const Result result = here.run("maze check bad missing shut --json");
  EXPECT_EQ(result.status, 2);
  const auto lines = split(result.out, '\n');
  EXPECT_THAT(
      lines.at(0),
      StartsWith(
          R"({"file":"bad","format":null,"ok":false,"findings":[{"severity":"error","code":"malformed","line":1,"column":3,)"));
  EXPECT_THAT(lines.at(2), HasSubstr(R"("difficulty":null,"level":null)"));
}

TEST(ConvertCommand, ARefusalOrAFullDiskLeavesTheOldFile) {
  const Scratch here;
  here.write("kept", "old");
  EXPECT_EQ(here.run("maze convert runner --as tiles -o kept").status, 2);
  const Result full = here.run("ulimit -f 1; maze convert - --as tiles -o kept",
                               'S' + std::string(5000, 'X') + 'E');
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.err, StartsWith("kept: error: cannot write"));
  EXPECT_EQ(here.read("kept"), "old");
  EXPECT_THAT(here.files(), ElementsAre("kept"));
  EXPECT_THAT(here.run("maze convert race --as blocks >/dev/full").err,
              HasSubstr("No space left on device"));
}

TEST(ConvertCommand, WritesThroughRedirectionsAndLinks) {
  EXPECT_EQ(
      Scratch().run("echo old > log; maze convert - -o /dev/stdout >> log; cat log", "se").out,
      "old\nS E\n");
  EXPECT_EQ(Scratch().run("ln -s later link; maze convert - -o link; cat later", "se").out,
            "S E\n");
}

TEST(Commands, EndlessStreamsEnd) {
  for (const std::string source : {"cat /dev/zero", "yes", "yes ''", "yes 'A * * * * *'",
                                   "yes '+--+'", "(printf '\\x89PNG\\r\\n\\x1a\\n'; yes)"}) {
    EXPECT_EQ(Scratch().run(source + " | maze solve -").status, 2) << source;
  }
}

TEST(Commands, NamesStayText) {
  const Scratch here;
  here.write("a\x1b[2Jb", small_race);
  for (const char* command : {"maze check a*", "maze check a* --json", "maze solve $'\\e[2J'",
                              "maze $'\\e[2J'", "maze solve race $'--\\e[2J'"}) {
    const Result result = here.run(command);
    EXPECT_THAT(result.out + result.err, HasSubstr("[2J"));
    EXPECT_THAT(result.out + result.err, Not(HasSubstr("\x1b")));
  }
}

TEST(Commands, BadUsageSaysWhatToDo) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"slove race", "did you mean solve?"},
      {"solve race --jsno", "did you mean --json?"},
      {"solve", "maze solve needs MAZE"},
      {"solve race runner", "'runner' is one argument too many"},
      {"solve race --from", "--from"},
      {"solve nowhere.txt", "nowhere.txt: error: cannot read: No such file"},
      {"solve .", "this is a folder"},
      {"convert race --as jpeg",
       "--as: 'jpeg' is not tiles, rooms, blocks, lines, movingai, png, csv"},
      {"play race --players 0", "--players: '0' is not a whole number from 1 to 1000"},
      {"play race --bot 3=perfect", "there is no seat 3 in a game of 2 players"},
      {"play race --bot perfect", "SEAT=KIND"},
      {"play race --live", "needs the full screen"},
      {"play race --resume game", "a save holds its own maze"},
  };
  for (const auto& [arguments, message] : cases) {
    const Result result = Scratch().run("maze " + arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_THAT(result.err, HasSubstr(message));
    EXPECT_EQ(result.out, "");
  }
}

TEST(Commands, ARefusalGivesTheLegendToType) {
  const Scratch scratch;
  scratch.write("m.txt", "-----\n-#**-\n---*-\n-$**-\n-----\n");
  EXPECT_THAT(scratch.run("maze solve m.txt").err, HasSubstr("--wall=- --start '#' --goal '$'"));
  EXPECT_THAT(scratch.run("maze solve m.txt --wall=- --start '#' --goal '$'").out,
              HasSubstr("6 moves"));
}

TEST(Commands, AnExtensionChoosesTheFormat) {
  const Scratch scratch;
  for (const std::string format : {"csv", "json", "maz", "num"}) {
    EXPECT_EQ(
        scratch.run("maze generate --size 16 --seed 1 | maze convert - --lossy -o m." + format)
            .status,
        0);
    EXPECT_THAT(scratch.run("maze solve --json m." + format).out,
                HasSubstr("\"format\":\"" + format));
  }
}

}  // namespace
}  // namespace maze::test
