
#include "model/move_rule.hpp"
#include "support/generators.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

TEST(Match, TheFirstToArriveWinsAtOnce) {
  Match match(maze_of(small_race));
  play(match, "EEEEEES");
  EXPECT_THAT(match.winners(), ElementsAre(0));
  EXPECT_EQ(match.player(1).moves, 3);
  EXPECT_EQ(match.move(Direction::north), Outcome::match_over);
}

TEST(Match, AFinishedRoundSharesTheWin) {
  Match match(maze_of(small_race), {.finish_round = true});
  play(match, "EEEEEES");
  EXPECT_THAT(match.winners(), IsEmpty());
  Match other = match;
  play(match, "N");
  play(other, "W");
  EXPECT_THAT(match.winners(), ElementsAre(0, 1));
  EXPECT_THAT(other.winners(), ElementsAre(0));
}

TEST(Match, ARefusedMoveChangesNothing) {
  Match match(maze_of(small_race));
  EXPECT_EQ(match.move(Direction::south), Outcome::blocked);
  EXPECT_EQ(match.move(Direction::north), Outcome::blocked);
  EXPECT_EQ(match.move(1, Direction::east), Outcome::out_of_turn);
  EXPECT_EQ(match.turn(), 0);
  EXPECT_THAT(match.steps(), IsEmpty());
}

TEST(Match, PlacesAPlayerOnEachStartThatItIsGiven) {
  Match match(maze_of(small_race));
  play(match, "E");
  match.place_players({1, 2, 11});
  EXPECT_THAT(match.players(), ElementsAre(Player{1, 1}, Player{2, 2}, Player{11, 11}));
  EXPECT_THAT(match.steps(), IsEmpty());
  EXPECT_THROW(match.place_players({}), Error);
  EXPECT_THROW(match.place_players({0, 12}), Error);
  EXPECT_EQ(match.player_count(), 3);
}

TEST(Match, NobodyWaitsInALiveMatch) {
  Match match(maze_of(small_race), {.finish_round = true, .live = true});
  for (const Direction direction : route_of("EEEN"))
    EXPECT_EQ(match.move(1, direction), Outcome::moved);
  EXPECT_THAT(match.winners(), ElementsAre(1));
}

TEST(Match, JumpsChainAtNoExtraStep) {
  Match match(maze_of(small_runner));
  play(match, "E");
  EXPECT_THAT(match.steps().back().jumps,
              ElementsAre(Jump{1, 2, JumpKind::ladder}, Jump{2, 3, JumpKind::ladder}));
  EXPECT_THAT(match.trail(0), ElementsAre(0, 1, 2, 3));
  EXPECT_EQ(match.player(0).moves, 1);
}

TEST(Match, AJumpIsNamedByBoardNumberOrElseByDistance) {
  const auto kind = [](const std::string& text) {
    Match match(maze_of(text));
    match.move(Direction::east);
    return match.steps().at(0).jumps.at(0).kind;
  };
  EXPECT_EQ(kind("A2 * B2 * * *\nB2 * * * * C1\nC1 * * * * *\n"),
            JumpKind::snake);  // though it wins
  EXPECT_EQ(kind("A2 * B2 * * *\nB2 * * * * C2\nC2 * * * * *\n"), JumpKind::ladder);
  EXPECT_EQ(kind("a * b * * *\nb * d * * c\nc * d * * *\nd * * * * *\n"),
            JumpKind::snake);  // no nearer
}

TEST(Match, AJumpInTheStartFiresOnlyOnEntry) {
  Match match(maze_of("A * B * * C\nB * * * A *\nC * * * * *\n"));
  EXPECT_FALSE(match.over());
  play(match, "EW");
  EXPECT_THAT(match.trail(0), ElementsAre(0, 1, 0, 2));
}

TEST(Match, AStartOnTheGoalWinsInNoSteps) {
  const Layout layout = maze_of("1\nA\nA\nA * * * * *\n");
  EXPECT_THAT(Match(layout, {.players = 2}).winners(), ElementsAre(0));
  EXPECT_THAT(Match(layout, {.players = 2, .finish_round = true}).winners(), ElementsAre(0, 1));
}

TEST(Match, PassesOverThoseWhoCannotWin) {
  Match match(maze_of("S W S X W S X E\n"));
  EXPECT_EQ(match.player(0).status, PlayerStatus::boxed_in);
  EXPECT_EQ(match.player(1).status, PlayerStatus::cut_off);
  play(match, "EE");
  EXPECT_THAT(match.winners(), ElementsAre(2));

  Match trapped(maze_of(small_runner), {.players = 2});
  play(trapped, "SS");
  EXPECT_TRUE(trapped.over());
  EXPECT_THAT(trapped.winners(), IsEmpty());
}

TEST(Match, AMazeWithoutARouteCanBeExplored) {
  Match match(maze_of("S X W E\n"));
  play(match, "EWE");
  EXPECT_FALSE(match.winnable());
  EXPECT_FALSE(match.over());
  EXPECT_EQ(match.hint(0), std::nullopt);
}

TEST(Match, HintsAreCountedForGood) {
  Match match(maze_of(small_race));
  EXPECT_EQ(match.hint(0), Direction::east);
  play(match, "E");
  match.restart();
  EXPECT_EQ(match.player(0), (Player{0, 0, 0, 1, PlayerStatus::playing}));
  EXPECT_FALSE(match.redo());
}

bool same_state(const Match& a, const Match& b) {
  return a.players() == b.players() && a.steps() == b.steps() && a.turn() == b.turn() &&
         a.over() == b.over() && a.winners() == b.winners();
}

TEST(Match, RandomPlayAgreesWithThePackedFormAndUndoesExactly) {
  for_all_cases([] {
    const Layout layout = any_maze();
    Match match(layout, {any_number(0, 3), any_flag()});
    for (const unsigned way : any_list(4)) {
      if (match.over()) break;
      const Direction direction = directions[way];
      const Match before = match;
      const Place from = match.player(match.turn()).place;
      const Place packed =
          layout.visit([&](const auto& form) { return detail::Mover(form)(from, direction); });
      const Outcome foretold = match.outcome_of(match.turn(), direction);
      RC_ASSERT(match.move(direction) == foretold &&
                (foretold == Outcome::moved) == (packed != no_place));
      if (packed == no_place) continue;
      RC_ASSERT(match.player(before.turn()).place == packed);
      const Match after = match;
      RC_ASSERT(match.undo() && same_state(match, before));
      RC_ASSERT(match.redo() && same_state(match, after));
    }
  });
}

}  // namespace
}  // namespace maze::test
