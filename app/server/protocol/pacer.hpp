#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "maze/bot_clock.hpp"
#include "maze/run.hpp"
#include "server/protocol/peer.hpp"

namespace maze::server {

/// What came of one try to move.
struct Played {
  const Step* step = nullptr;  ///< Null if it was refused, which its sender has been told
  Sender sender{};             ///< Nobody for a bot
  bool runs_on = false;        ///< More of the same run will follow
};

/// Decides whose move is made when in one round: people's single moves, their runs, and the bots'.
/// No call makes more than one move, so that a crowded game holds up no other.
class Pacer {
 public:
  /// Makes a move at once. If bots are to move first it waits, in order, for `advance`.
  Played move(Session& session, int seat, Direction direction, Sender sender,
              Clock::time_point now);
  /// Begins a run in place of the seat's last, with its first move if that can be made now.
  Played run(Session& session, int seat, Direction direction, Sender sender, Clock::time_point now);
  void halt(int seat) { runs_.erase(seat); }
  /// Takes back a person's last move, or the whole of their last run.
  bool undo(Session& session, int seat);

  /// Tries the next move whose time has come, if there is one. Bots set off only if `is_watched`.
  std::optional<Played> advance(Session& session, bool is_watched, Clock::time_point now);
  /// Ends all runs, and refuses the moves that wait.
  void cancel(const Refusal& why);

 private:
  struct Waiting {
    int seat;
    Direction direction;
    Sender sender;
  };
  struct Running {
    Run run;
    Sender sender;
    Clock::time_point due;
    bool has_begun = false;
  };

  Allowance& pace_of(int seat);
  Played advance_waiting(Session& session);
  std::optional<Played> advance_run(Session& session, int seat, Clock::time_point now);
  Played conclude(const Session& session, const Waiting& move, Outcome outcome, bool continues_run);

  std::deque<Waiting> waiting_;
  std::map<int, Running> runs_;
  std::map<int, Allowance> paces_;
  std::vector<bool> continues_run_;  // by step; it means nothing for those of bots
  BotClock bots_;
};

}  // namespace maze::server
