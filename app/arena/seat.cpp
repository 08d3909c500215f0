#include "arena/seat.hpp"

#include <memory>

#include "arena/json_bot.hpp"
#include "maze/text.hpp"

namespace maze::arena {
namespace {

class SeatedProgram {
 public:
  SeatedProgram(std::string command, Warn warn, std::shared_ptr<const process::Sandbox> sandbox)
      : command_(std::move(command)), warn_(std::move(warn)), sandbox_(std::move(sandbox)) {}
  SeatedProgram(const SeatedProgram&) = delete;
  SeatedProgram& operator=(const SeatedProgram&) = delete;
  ~SeatedProgram() { leave(); }

  std::optional<Direction> choose(const Session& session, int seat) {
    const Layout& layout = session.match().layout();
    if (layout_ != layout) {
      leave();
      layout_ = layout;
      tries_ = 0;
      bot_.emplace(command_, layout, session.hidden(), allowance_);
    }
    Turn turn{session.match().player(seat).place, session.match().player(seat).moves};
    if (const Step* last = session.last_step(seat)) {
      for (const Jump& jump : last->jumps) turn.jumps.push_back(jump.to);
    }
    while (bot_) {
      const std::size_t allowed = allowance_.moves_in(layout);
      const auto answer = tries_++ < allowed ? bot_->ask(turn) : out_of_moves(allowed);
      if (const auto* failure = std::get_if<Failure>(&answer)) {
        give_up(*failure, seat, turn.moves);
      } else if (const auto to = layout.step(turn.place, std::get<Direction>(answer))) {
        has_arrived_ = layout.is_goal(*to);
        moves_ = turn.moves + 1;
        return std::get<Direction>(answer);
      } else {
        turn = {turn.place, turn.moves, {}, std::get<Direction>(answer)};
      }
    }
    return std::nullopt;
  }

 private:
  void leave() {
    if (bot_) bot_->end(has_arrived_ ? name_of(RunResult::arrived) : "lost", moves_);
    bot_.reset();
  }

  void give_up(const Failure& failure, int seat, std::size_t moves) {
    bot_->end(name_of(failure.result), moves);
    const std::string said = process::last_line(bot_->log());
    warn_({.severity = Severity::warning,
           .message = concat("an explorer takes seat ", seat + 1, " from ", quote(command_), ": ",
                             failure.reason),
           .hint = said.empty() ? failure.hint : "it said " + said});
    bot_.reset();
  }

  std::string command_;
  Warn warn_;
  std::shared_ptr<const process::Sandbox> sandbox_;
  Allowance allowance_{.sandbox = sandbox_.get()};
  std::optional<Layout> layout_;
  std::optional<JsonBot> bot_;  // nothing once it has failed
  std::size_t tries_ = 0;
  std::size_t moves_ = 0;
  bool has_arrived_ = false;
};

}  // namespace

void seat_program(Session& session, int seat, const std::string& command, const Warn& warn,
                  std::shared_ptr<const process::Sandbox> sandbox) {
  if (seat >= session.match().player_count())
    throw Error(concat("there is no seat ", seat + 1, " in this game"));
  session.apply({Action::Kind::hand_over, seat, {}, Bot::explorer});
  const auto program = std::make_shared<SeatedProgram>(command, warn, std::move(sandbox));
  session.set_adviser(seat,
                      [program, seat](const Session& game) { return program->choose(game, seat); });
}

}  // namespace maze::arena
