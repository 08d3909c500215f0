#include "games/record/save.hpp"

#include <sstream>

#include "games/bots.hpp"
#include "maze/save.hpp"
#include "support/generators.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

using namespace detail;

const Warn no_warning = [](const Diagnostic& warning) { ADD_FAILURE() << to_string(warning); };

Session read(const std::string& text, const Warn& warn = no_warning) {
  std::istringstream in(text);
  return read_save(in, "g.save", warn);
}

/// `choice` is below 64.
void act(Session& session, unsigned choice) {
  const Match& match = session.match();
  const int player =
      match.rules().live ? static_cast<int>(choice) % match.player_count() : match.turn();
  switch (15 - choice / 4) {
    case 0:
    case 1:
      session.undo();
      break;
    case 2:
      session.redo();
      break;
    case 3:
      session.hint(player);
      break;
    case 4:
      session.restart();
      break;
    default:
      session.move(player, session.bot(player) && match.may_move(player) ? bot_move(session, player)
                                                                         : directions[choice % 4]);
  }
}

TEST(Save, ResumesExactlyAfterEveryStepOfRandomPlay) {
  const Scratch here;
  for_all_cases([&here] {
    const Rules rules{any_number(2, 3), any_flag(), any_number(0, 3) == 3};
    const PlayOptions options{
        rules, any_flag(), {{1, any_of(bots)}}, static_cast<unsigned>(any_number(0, 1000))};
    Session session({any_maze(), options, "a title", {}, {{0, "Zoë the 1st"}}});
    std::filesystem::remove(here / "g");
    start_save(session, here / "g");
    for (const unsigned choice : any_numbers(static_cast<unsigned>(any_number(0, 24)), 64)) {
      Session resumed = read(here.read("g"));
      RC_ASSERT(resumed.setup().options == session.setup().options &&
                resumed.match().layout() == session.match().layout());
      act(session, choice);
      act(resumed, choice);
      RC_ASSERT(resumed.match().players() == session.match().players() &&
                resumed.match().steps() == session.match().steps());
      RC_ASSERT(resumed.name(0) == session.name(0));
    }
  });
}

// These files were written by version 1 of the format. They stay as they are for good.
TEST(Save, Version1KeepsOpening) {
  const Session race = read(read_file(data_file("saves/version-1-race.save")));
  EXPECT_THAT(race.match().winners(), ElementsAre(0, 1));
  EXPECT_EQ(race.match().player(0).hints, 1);
  EXPECT_EQ(race.match().layout(), maze_of(small_race));
  const Session runner = read(read_file(data_file("saves/version-1-runner.save")));
  EXPECT_EQ(runner.bot(1), Bot::explorer);
  EXPECT_EQ(runner.match().layout().name(runner.match().player(0).place), "B2");
  EXPECT_THAT(read(read_file(data_file("saves/version-1-cells.save"))).match().trail(0),
              ElementsAre(0, 2, 3, 1));
}

const std::string header =
    "maze-save 1\nplayers 1\nmaze tiles\n| S X X E\nstart 0,0\ngoal 0,3\nmoves\n";

TEST(Save, DropsATornLastLineWithANote) {
  const Scratch here;
  here.write("g", header + "1 E\n1 ");
  std::string notes;
  resume_save(here / "g", [&notes](const Diagnostic& note) {
    notes += to_string(note);
  }).move(0, Direction::west);
  EXPECT_THAT(notes, HasSubstr(":9:1: note: dropped the unfinished last line"));
  EXPECT_EQ(here.read("g"), header + "1 E\n1 W\n");
}

TEST(Save, DropsNoMoreThanTheTornLineWhateverEndsTheOthers) {
  const Scratch here;
  const std::string whole = header + "1 E\u2028";
  for (const std::string torn : {"", "1 "}) {
    here.write("g", whole + torn);
    resume_save(here / "g", [](const Diagnostic&) {}).move(0, Direction::west);
    EXPECT_EQ(here.read("g"), whole + "1 W\n");
  }
}

TEST(Save, OtherDamageIsLocatedAndLeftAlone) {
  const auto with = [](const std::string& from, const std::string& to) {
    return std::string(header).replace(header.find(from), from.size(), to);
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {header + "1 N\n1 E", ":8:1: error: this cannot have happened"},
      {header + "1 ?\n", ":8:1: error: this is not a move"},
      {header + "2 E\n", ":8:1: error: this cannot have happened"},
      {with("X X", "X Q"), ":4:7: error: 'Q' is not a tile"},
      {with("moves", "moves 12345"),
       ":7:1: error: the maze or the options above this line have been changed"},
      {with("0,3", "0,9"), ":6:1: error: 0,9 is outside"},
      {with("players 1", "players many"), ":2:1: error: 'many' is not a number"},
      {with("save 1", "save 3"), ":1:1: error: this save has format version 3"},
      {header.substr(0, 40), ":4:1: error: the save ends before its moves begin"},
      {small_race, ":1:1: error: this is not a saved game"},
  };
  const Scratch here;
  for (const auto& [text, message] : cases) {
    here.write("g", text);
    EXPECT_THAT(error_of([&] { resume_save(here / "g", no_warning); }), HasSubstr(message));
    EXPECT_EQ(here.read("g"), text);
  }
}

TEST(Save, NeverReplacesAnotherGameAndIsPlayedInOnePlace) {
  const Scratch here;
  here.write("g", header);
  here.write("output.txt", "an old history");
  EXPECT_THAT(here.run("maze play race --save g").err, HasSubstr("exists already"));
  EXPECT_EQ(here.read("g") + here.read("output.txt"), header + "an old history");
  EXPECT_THAT(here.run("maze play race --history g").err,
              HasSubstr("the history would replace this file"));
  here.write("m", small_race);
  EXPECT_THAT(here.run("maze play --resume g --history m").err,
              HasSubstr("the history would replace this file"));
  const Session first = resume_save(here / "g", no_warning);
  EXPECT_THAT(here.run("maze play --resume g").err, HasSubstr("being played elsewhere"));
}

TEST(Save, InAWideEncodingIsReplayedButNotContinued) {
  const Scratch here;
  here.write("plain", header + "1 E\n");
  for (const std::string encoding : {"UTF-16", "UTF-32"}) {
    ASSERT_EQ(here.run("iconv -t " + encoding + " plain >g").status, 0);
    const std::string before = here.read("g");
    EXPECT_THAT(here.run("maze play --resume g", "e quit").err, HasSubstr("save it as UTF-8"));
    EXPECT_EQ(here.read("g"), before);
    EXPECT_EQ(read(before).match().steps().size(), 1);
  }
}

}  // namespace
}  // namespace maze::test
