// A match: turns, jumps, undo and winning.
#include <maze/maze.hpp>

#include "expect.hpp"

namespace {

using maze::Direction;
using maze::Outcome;
using maze::PlayerStatus;

static_assert(maze::name_of(maze::JumpKind::snake) == "Snake");

std::string_view word_for(Outcome outcome) {
  switch (outcome) {
    case Outcome::moved:
      return "moved";
    case Outcome::blocked:
      return "blocked";
    case Outcome::out_of_turn:
      return "out of turn";
    case Outcome::match_over:
      return "over";
  }
  return {};
}

std::string_view word_for(PlayerStatus status) {
  switch (status) {
    case PlayerStatus::playing:
      return "playing";
    case PlayerStatus::arrived:
      return "arrived";
    case PlayerStatus::boxed_in:
      return "boxed in";
    case PlayerStatus::cut_off:
      return "cut off";
  }
  return {};
}

std::string_view word_for(maze::JumpKind kind) {
  switch (kind) {
    case maze::JumpKind::ladder:
      return "Ladder";
    case maze::JumpKind::snake:
      return "Snake";
  }
  return {};
}

void make_moves(maze::Match& match, std::string_view letters) {
  for (const char letter : letters)
    EXPECT(match.move(maze::parse_direction({&letter, 1}).value()) == Outcome::moved);
}

void use_turns() {
  const maze::Layout layout = maze::load("mazes/tiles.txt");
  maze::Match match(layout);
  EXPECT(match.layout() == layout && match.tiles()->columns() == 4);
  EXPECT(match.rules() == maze::Rules{0, false, false} && match.winnable());
  EXPECT(match.player_count() == 2 && match.players().size() == 2);
  EXPECT(match.player(1) == maze::Player{8, 8, 0, 0, PlayerStatus::playing});
  EXPECT(match.turn() == 0 && match.may_move(0) && !match.may_move(1));
  EXPECT(match.exits(0) == std::vector{Direction::east});
  EXPECT(word_for(match.move(1, Direction::east)) == "out of turn");
  EXPECT(word_for(match.move(Direction::south)) == "blocked" && match.steps().empty());
  EXPECT(word_for(match.move(Direction::east)) == "moved" && match.turn() == 1);
  EXPECT(match.steps().back() == maze::Step{0, Direction::east, 0, 1, {}});
  EXPECT_THROWS(std::out_of_range, match.player(2));
  EXPECT_THROWS(maze::Error, maze::Match(layout.with_ends({})));

  const maze::Match copy = match;
  make_moves(match, "EEEEE");
  EXPECT(word_for(match.player(0).status) == "playing" && match.winners().empty());
  make_moves(match, "S");
  EXPECT(match.over() && match.winners() == std::vector{0});
  EXPECT(word_for(match.player(0).status) == "arrived");
  EXPECT(word_for(match.move(1, Direction::north)) == "over");
  EXPECT(!copy.over() && copy.steps().size() == 1);
}

void use_rules() {
  const maze::Layout layout = maze::load("mazes/tiles.txt");
  maze::Match shared(layout, {.finish_round = true});
  make_moves(shared, "EEEEEESN");
  EXPECT(shared.winners() == std::vector{0, 1});

  maze::Match live(layout, {3, false, true});
  EXPECT(live.rules() == maze::Rules{.players = 3, .finish_round = false, .live = true});
  EXPECT(live.player(2).start == 0 && live.move(2, Direction::east) == Outcome::moved);

  const maze::Match walled(maze::load("mazes/tiles-walled-in.txt"));
  EXPECT(word_for(walled.player(0).status) == "boxed in" && walled.turn() == 1);
  const maze::Match parted(
      maze::load("mazes/tiles-no-route.txt").with_ends({.starts = {0, 3}, .goals = {7}}));
  EXPECT(word_for(parted.player(0).status) == "cut off");
  maze::Match lost(maze::load("mazes/tiles-no-route.txt"));
  EXPECT(!lost.winnable() && !lost.over() && !lost.hint(0) && !lost.distance_from(0));
}

void use_undo_and_hints() {
  maze::Match match(maze::load("mazes/blocks.txt"));
  const maze::Place start = match.player(0).place;
  EXPECT(match.distance_from(start) == 6U && spell(match.shortest_route_from(start)) == "EESSWW");
  EXPECT(match.best_move_from(start) == Direction::east && match.hint(0) == Direction::east);
  EXPECT(!match.undo() && !match.redo() && match.next_redo() == nullptr);
  make_moves(match, "EES");
  EXPECT(match.undo() && match.next_redo()->direction == Direction::south);
  EXPECT(match.redo() && match.player(0).moves == 3);
  match.restart();
  EXPECT(match.player(0) ==
         maze::Player{
             .start = 6, .place = 6, .moves = 0, .hints = 1, .status = PlayerStatus::playing});
  EXPECT(!match.redo());
}

void use_jumps() {
  maze::Match match(maze::load("mazes/rooms-chain.txt"));
  const maze::Jump first{1, 2, maze::JumpKind::ladder};
  const maze::Jump second{.from = 2, .to = 3, .kind = maze::JumpKind::ladder};
  EXPECT(match.tiles() == nullptr && match.jump_from(1) == first && !match.jump_from(0));
  make_moves(match, "E");
  const maze::Step step{
      .player = 0, .direction = Direction::east, .from = 0, .to = 3, .jumps = {first, second}};
  EXPECT(match.steps() == std::vector{step});
  EXPECT(match.trail(0) == std::vector<maze::Place>{0, 1, 2, 3});

  const maze::Match runner(maze::load("runner"));
  const maze::Jump snake = runner.jump_from(runner.layout().place("E6")).value();
  EXPECT(word_for(snake.kind) == "Snake" && name_of(first.kind) == word_for(first.kind));
}

}  // namespace

void use_match() {
  use_turns();
  use_rules();
  use_undo_and_hints();
  use_jumps();
}
