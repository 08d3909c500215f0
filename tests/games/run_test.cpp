#include "maze/run.hpp"

#include "support/generators.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

using namespace detail;

/// The moves of one run of a player who is alone.
std::string run_from(Session& session, Direction first) {
  Route moves;
  for (maze::Run run(0, first); const auto next = run.next();) {
    if (run.advance(session) == Outcome::moved) moves.push_back(*next);
  }
  return spell(moves);
}

TEST(Running, GoesRoundCornersToAJunctionADeadEndOrTheGoal) {
  for (const bool fog : {false, true}) {
    Session session({maze_of("SXXWW\nWWXWW\nXXXXE\nWWWWX\n"), {.fog = fog}});
    EXPECT_EQ(run_from(session, Direction::south), "");
    EXPECT_EQ(run_from(session, Direction::east), "EESS");
    EXPECT_EQ(run_from(session, Direction::west), "WW");
    EXPECT_EQ(run_from(session, Direction::east), "EE");
    EXPECT_EQ(run_from(session, Direction::east), "EE");
    EXPECT_EQ(session.match().player(0).moves, 10);
    EXPECT_TRUE(session.finished());
  }
}

TEST(Running, EndsAfterAJumpAndAfterOneLap) {
  Session runner({maze_of(small_runner)});
  EXPECT_EQ(run_from(runner, Direction::east), "E");
  Session ring({maze_of("SXXWE\nXWXWW\nXXXWW\n")});
  EXPECT_EQ(run_from(ring, Direction::east), "EESSWWNN");
}

TEST(Running, CannotTellWhereAnUntriedExitLeads) {
  // The twins differ only in whether B's north exit leads back to A.
  for (const std::string north : {"A", "G"}) {
    Session session({maze_of("3\nA\nG\nA * B * * *\nB " + north + " G * * *\nG * * * * *\n")});
    EXPECT_EQ(run_from(session, Direction::east), "E") << north;
  }
}

TEST(Running, WaitsForItsTurn) {
  Session session({maze_of("SXXXE"), {.rules = {.players = 2}}});
  maze::Run run(1, Direction::east);
  EXPECT_EQ(run.advance(session), Outcome::out_of_turn);
  session.move(0, Direction::east);
  EXPECT_EQ(run.advance(session), Outcome::moved);
  EXPECT_EQ(run.advance(session), Outcome::out_of_turn);
  EXPECT_EQ(run.next(), Direction::east);
}

TEST(Running, EndsInAnyMazeAndPassesNoChoice) {
  for_all_cases([] {
    Session session({any_maze(), {.rules = {.players = 1}, .fog = any_flag()}});
    const Match& match = session.match();
    for (maze::Run run(0, any_of(directions)); run.next();) {
      run.advance(session);
      RC_ASSERT(match.steps().size() <= match.layout().place_count());
      if (run.next() && match.layout().grid() != nullptr) RC_ASSERT(match.exits(0).size() == 2U);
    }
  });
}

}  // namespace
}  // namespace maze::test
