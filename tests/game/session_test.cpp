#include <rapidcheck.h>

#include <set>
#include <sstream>

#include "game/next_maze.hpp"
#include "record/save.hpp"
#include "maze/difficulty.hpp"
#include "maze/generate.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

using namespace detail;

const Warn no_warning = [](const Diagnostic& warning) { ADD_FAILURE() << to_string(warning); };

Session read(const std::string& text, const Warn& warn = no_warning) {
  std::istringstream in(text);
  return read_save(in, "g.save", warn);
}

Session bot_alone(const Layout& layout, Bot bot, std::uint64_t seed) {
  Session session({layout, {.bots = {{0, bot}}, .seed = seed}});
  while (!session.finished()) session.move_due_bots();
  return session;
}

TEST(Bots, AllArriveAndTheWiserSooner) {
  for (const Game game : {Game::race, Game::runner}) {
    std::array<std::size_t, bots.size()> moves{};
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const Layout layout = generate({.game = game, .size = Size{7, 7}, .seed = seed}).layout;
      for (const Bot bot : bots) {
        const Match match = bot_alone(layout, bot, seed).match();
        ASSERT_THAT(match.winners(), ElementsAre(0));
        moves[static_cast<std::size_t>(bot)] +=
            match.player(0).moves - match.distance_from(match.player(0).start).value();
      }
    }
    EXPECT_GT(moves[0], moves[1]);
    EXPECT_GT(moves[1], 0);
    EXPECT_EQ(moves[2], 0);
  }
}

TEST(Bots, TheSeedDecides) {
  const Layout layout = load("runner");
  EXPECT_EQ(bot_alone(layout, Bot::wanderer, 1).actions(),
            bot_alone(layout, Bot::wanderer, 1).actions());
  EXPECT_NE(bot_alone(layout, Bot::wanderer, 1).actions(),
            bot_alone(layout, Bot::wanderer, 2).actions());
}

TEST(Bots, TheExplorerCannotPeek) {
  // Each pair differs only in which arm the goal is at, out of sight. It must set off the same way.
  const std::vector<std::pair<std::string, std::string>> twins{
      {"EXXXXXXXXSXXXXXXXXX", "XXXXXXXXXSXXXXXXXXE"},
      {"3\nM\nL\nL * M * * *\nM * R * L *\nR * * * M *\n",
       "3\nM\nR\nL * M * * *\nM * R * L *\nR * * * M *\n"}};
  for (const auto& [left, right] : twins) {
    std::set<Direction> first_moves;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Direction first = bot_alone(maze_of(left), Bot::explorer, seed).actions()[0].direction;
      EXPECT_EQ(bot_alone(maze_of(right), Bot::explorer, seed).actions()[0].direction, first);
      first_moves.insert(first);
    }
    EXPECT_EQ(first_moves.size(), 2);
  }
}

TEST(Session, UndoAndRedoStepOverTheBots) {
  Session session({maze_of(small_race), {.bots = {{1, Bot::perfect}}}});
  session.move(0, Direction::east);
  session.move_due_bots();
  EXPECT_TRUE(session.undo());
  EXPECT_THAT(session.match().steps(), IsEmpty());
  EXPECT_TRUE(session.redo());
  EXPECT_EQ(session.match().steps().size(), 2);
}

TEST(Session, TheNextMazeKeepsThePlayersAndRisesALevelIfAsked) {
  const Session first({load("race"), {.fog = true, .bots = {{1, Bot::explorer}}}});
  const Session next(next_setup(first.setup(), true));
  EXPECT_EQ(level_of(difficulty(next.match().layout()).value()), 2);
  EXPECT_EQ(next.match().layout().starts().size(), 2);
  EXPECT_EQ(next.bot(1), Bot::explorer);
  EXPECT_TRUE(next.hidden());
  EXPECT_EQ(load(next.setup().title), next.match().layout());
}

TEST(Session, PastTheHardestLevelAHarderMazeIsLarger) {
  const Layout hardest = generate({.level = hardest_level}).layout;
  EXPECT_GT(next_setup({hardest}, true).layout.place_count(), hardest.place_count() * 3 / 2);
}

void act_at_random(Session& session, Random& random) {
  const int player = session.match().rules().live
                         ? static_cast<int>(random.below(session.match().players().size()))
                         : session.match().turn();
  switch (random.below(16)) {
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
      if (session.bot(player)) return session.move_due_bots();
      session.move(player, directions[random.below(4)]);
  }
}

TEST(Save, ResumesExactlyAfterEveryStepOfRandomPlay) {
  const Scratch here;
  for_random_cases([&here](Random& random, int size) {
    const Rules rules{2 + static_cast<int>(random.below(2)), random.below(2) == 0,
                      random.below(4) == 0};
    Session session({random_maze(random),
                     {rules, random.below(2) == 0, {{1, bots[random.below(3)]}}, random.next()},
                     "a title",
                     {},
                     {{0, "Zoë the 1st"}}});
    std::filesystem::remove(here / "g");
    session.save_as(here / "g");
    for (int step = 0; step < size / 4; ++step) {
      Session resumed = read(here.read("g"));
      RC_ASSERT(resumed.setup().options == session.setup().options &&
                resumed.match().layout() == session.match().layout());
      Random twin = random;
      act_at_random(session, random);
      act_at_random(resumed, twin);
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
      {with("save 1", "save 2"), ":1:1: error: this save has format version 2"},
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
              HasSubstr("the history would replace the save"));
  here.write("m", small_race);
  EXPECT_THAT(here.run("maze play --resume g --history m").err,
              HasSubstr("the history would replace the maze"));
  const Session first = resume_save(here / "g", no_warning);
  EXPECT_THAT(here.run("maze play --resume g").err, HasSubstr("being played elsewhere"));
}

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
              HasSubstr(":1:5: error: move 5 is illegal: the game is over already"));
}

}  // namespace
}  // namespace maze::test
