#pragma once

#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "maze/jump.hpp"
#include "maze/layout.hpp"
#include "maze/node_maze.hpp"
#include "maze/tile_maze.hpp"

namespace maze {

namespace detail {
class GoalMap;
}

/// The choices that change how a match goes.
struct Rules {
  int players = 0;  ///< 0 for one at each start. Otherwise they are dealt round the starts
  bool finish_round = false;  ///< Play the round out, and let all who arrive in it share the win
  bool live = false;          ///< Nobody waits for a turn, and the first to arrive wins
  bool everyone_finishes = false;  ///< The first to arrive wins alone, and the others play on

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// Whether a player is still in the match, and if not, why.
enum class PlayerStatus : std::uint8_t {
  playing,
  arrived,
  boxed_in,  ///< Has no legal move
  cut_off,   ///< Can no longer reach a goal
};

/// One player. In this API players count from 0; on screen and in files, from 1.
struct Player {
  Place start = no_place;
  Place place = no_place;
  std::size_t moves = 0;
  std::size_t hints = 0;
  PlayerStatus status = PlayerStatus::playing;

  friend bool operator==(const Player&, const Player&) = default;
};

/// A move that was made.
struct Step {
  int player = 0;
  Direction direction{};
  Place from = no_place;
  Place to = no_place;        ///< Where it ended, after any jumps
  std::vector<Jump> jumps{};  ///< In the order taken

  friend bool operator==(const Step&, const Step&) = default;
};

/// What came of trying to move. Anything but `moved` leaves the match as it was.
enum class Outcome : std::uint8_t { moved, blocked, out_of_turn, match_over };

/// A game in progress, of either kind: turns, counts, undo and winning. It does no I/O.
/// Copies are independent, and share the maze. A player or a place out of range throws
/// `std::out_of_range`.
class Match {
 public:
  /// Throws `Error` if the maze lacks a start or a goal, or is past the play limit.
  explicit Match(const Layout& layout, Rules rules = {});

  [[nodiscard]] const Layout& layout() const;
  /// The tiles that a race is played on; null in the runner.
  [[nodiscard]] const Maze* tiles() const { return tiles_.get(); }
  /// The rooms that a runner is played in; null in the race, and on a shape.
  [[nodiscard]] const NodeMaze* rooms() const { return rooms_.get(); }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const std::vector<Player>& players() const { return players_; }
  [[nodiscard]] const Player& player(int number) const {
    return players_.at(static_cast<std::size_t>(number));
  }
  [[nodiscard]] int player_count() const { return static_cast<int>(players_.size()); }
  /// The moves so far, without those undone.
  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

  /// Whose turn it is. In a live match that is only a suggestion.
  [[nodiscard]] int turn() const { return turn_; }
  [[nodiscard]] bool may_move(int number) const;
  /// Whether a player has a move to make, now or on a later turn.
  [[nodiscard]] bool in_play(int number) const;
  [[nodiscard]] bool over() const { return over_; }
  /// Who won; nobody until the match is over.
  [[nodiscard]] std::vector<int> winners() const;
  /// Who has reached a goal, in the order of their arrival.
  [[nodiscard]] const std::vector<int>& arrivals() const { return arrivals_; }
  /// False if no start has a route. The maze can then be explored, and nobody is cut off.
  [[nodiscard]] bool winnable() const { return winnable_; }

  /// The place next to another, or `no_place` if the way is blocked.
  [[nodiscard]] Place neighbour(Place from, Direction direction) const;
  /// Where a room's snake or ladder leads, or `no_place`.
  [[nodiscard]] Place jump(Place from) const;
  [[nodiscard]] bool is_goal(Place place) const;
  /// Whether a player's way in a direction is open, whoever's turn it is.
  [[nodiscard]] bool can_move(int number, Direction direction) const;

  /// The snake or ladder in a room, if it has one.
  [[nodiscard]] std::optional<Jump> jump_from(Place from) const;
  /// The directions that are not blocked for a player.
  [[nodiscard]] std::vector<Direction> exits(int number) const;
  /// Every place that a player has visited, in order, with both ends of each jump.
  [[nodiscard]] std::vector<Place> trail(int number) const;
  /// The fewest moves from a place to a goal, if there is a route.
  [[nodiscard]] std::optional<std::size_t> distance_from(Place from) const;
  /// A shortest route from a place; empty at a goal, or if there is none.
  [[nodiscard]] Route shortest_route_from(Place from) const;
  /// The first move of that route.
  [[nodiscard]] std::optional<Direction> best_move_from(Place from) const;

  /// What would come of a move, without making it.
  [[nodiscard]] Outcome outcome_of(int number, Direction direction) const;
  /// Moves the player whose turn it is. `steps().back()` then tells what happened.
  Outcome move(Direction direction) { return move(turn_, direction); }
  Outcome move(int number, Direction direction);
  /// The player's best move. Each hint is counted, and neither undo nor restart forgets it.
  std::optional<Direction> hint(int number);
  /// Takes back the last move, and tells whether there was one.
  bool undo();
  /// Makes the last undone move again, unless another was made since.
  bool redo();
  /// The move that `redo` would make, or null.
  [[nodiscard]] const Step* next_redo() const {
    return undone_.empty() ? nullptr : &undone_.back();
  }
  /// Takes back every move, for good.
  void restart();
  /// Deals the players round these starts, in order, and restarts. Throws `Error` if there is none,
  /// or if one is outside the maze.
  void place_players(const std::vector<Place>& starts);

  // After any of these three, the moves so far can no longer be undone.

  /// Seats a late-comer on the next start, and returns their number. A match that is over stays so.
  int add_player();
  /// Takes a player out for good. They count as `cut_off`, even if they had arrived.
  void withdraw(int number);
  /// Ends the match as it stands.
  void stop();

  [[nodiscard]] bool has_withdrawn(int number) const { return withdrawn_.contains(number); }
  /// Whether `undo` has a move to take back.
  [[nodiscard]] bool can_undo() const { return steps_.size() > fixed_steps_; }

 private:
  void apply(Step step);
  void put_on_start(int number);
  void fix_steps();
  void pass_turn_from(int number);
  [[nodiscard]] PlayerStatus status_at(Place place) const;

  // Moves are made on the tiles or the rooms. A `Node` has only four passages, so a shape has
  // neither, and is played on its layout.
  std::shared_ptr<const Maze> tiles_;
  std::shared_ptr<const NodeMaze> rooms_;
  std::shared_ptr<const detail::GoalMap>
      map_;  // the distances, for hints and to tell who is cut off
  Rules rules_;
  std::vector<Player> players_;
  std::vector<Step> steps_;
  std::vector<Step> undone_;
  std::size_t fixed_steps_ = 0;
  std::vector<int> arrivals_;
  std::set<int> withdrawn_;
  int turn_ = 0;
  bool over_ = false;
  bool winnable_ = false;
};

}  // namespace maze
