#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "maze/session.hpp"

// When a bot moves. Each function here makes at most one move, so that a front end can show it,
// or attend to something else, before the next.
namespace maze {

/// The legal move that the bot in a seat, or the program that plays for it, wants to make.
Direction choose_bot_move(const Session& session, int seat);

/// The seat whose turn it is, if a bot has it and the game goes on.
std::optional<int> bot_on_turn(const Session& session);

/// Moves the bot whose turn it is, at once, and returns its step; null if there is none.
const Step* move_bot_on_turn(Session& session);

/// Paces the bots of a game that is shown as it goes: in a live game at a person's pace, and
/// otherwise with just enough of a pause to see each move.
class BotClock {
 public:
  using TimePoint = std::chrono::steady_clock::time_point;

  /// Moves a bot whose time has come, and returns its step. Call it until it returns null.
  const Step* advance(Session& session, TimePoint now);

  /// For a person who is about to move: a quick player does not wait for the bots' pause, and
  /// loses no move to it. Moves a bot whose turn comes first. Call it until it returns null.
  const Step* catch_up(Session& session, int person);

  /// Forgets the wait so far. A front end calls this in place of `advance` while nobody is looking.
  void pause();

  /// While this is set, bots do not move as long as a person could.
  void let_people_begin(bool wait) { people_begin_ = wait; }

  /// When `advance` next has something to do, if that is known.
  [[nodiscard]] std::optional<TimePoint> due() const { return due_; }

 private:
  [[nodiscard]] std::vector<int> ready_bots(const Session& session) const;

  std::optional<TimePoint> due_;
  std::vector<int> waiting_;  // those who were due and have yet to move, the next one last
  bool people_begin_ = false;
};

}  // namespace maze
