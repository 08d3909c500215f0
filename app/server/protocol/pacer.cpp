#include "server/protocol/pacer.hpp"

#include <utility>

#include "maze/text.hpp"
#include "maze/wording.hpp"

namespace maze::server {

using namespace detail;

namespace {

constexpr auto time_for_a_tile = std::chrono::ceil<Clock::duration>(
    std::chrono::duration<double>(1 / limit::live_moves.per_second));

bool bots_go_first(const Session& session, int seat) {
  return !session.match().rules().live && session.match().in_play(seat) && bot_on_turn(session);
}

Refusal refusal_of(const Session& session, int seat, Direction direction, Outcome outcome) {
  if (outcome == Outcome::blocked) {
    return {409, "blocked",
            concat("Not that way: ", obstacle_text(session.match(), seat, direction), '.')};
  }
  if (session.finished()) return game_over();
  return {409, "out-of-turn", "It is not your turn."};
}

}  // namespace

Allowance& Pacer::pace_of(int seat) {
  return paces_.try_emplace(seat, limit::live_moves).first->second;
}

Played Pacer::conclude(const Session& session, const Waiting& move, Outcome outcome,
                       bool continues_run) {
  if (outcome != Outcome::moved) {
    move.sender.refuse(refusal_of(session, move.seat, move.direction, outcome));
    return {};
  }
  continues_run_.resize(session.match().steps().size());
  continues_run_.back() = continues_run;
  return {&session.match().steps().back(), move.sender, runs_.contains(move.seat)};
}

Played Pacer::move(Session& session, int seat, Direction direction, Sender sender,
                   Clock::time_point now) {
  halt(seat);
  if (session.match().rules().live && !pace_of(seat).spend(now)) {
    throw Refusal(429, "too-fast",
                  concat("A live game allows ", static_cast<int>(limit::live_moves.per_second),
                         " moves a second."));
  }
  if (waiting_.empty() && !bots_go_first(session, seat)) {
    return conclude(session, {seat, direction, std::move(sender)}, session.move(seat, direction),
                    false);
  }
  if (waiting_.size() >= limit::waiting_moves)
    throw Refusal(429, "too-fast", "The bots have yet to catch up with your moves.");
  waiting_.push_back({seat, direction, std::move(sender)});
  return {};
}

Played Pacer::run(Session& session, int seat, Direction direction, Sender sender,
                  Clock::time_point now) {
  runs_.insert_or_assign(seat, Running{Run(seat, direction), std::move(sender), now});
  return waiting_.empty() ? advance_run(session, seat, now).value_or(Played{}) : Played{};
}

bool Pacer::undo(Session& session, int seat) {
  halt(seat);
  // What a session takes back begins with the person's move, so that was the step after the last.
  const auto& steps = session.match().steps();
  if (!session.undo()) return false;
  while (steps.size() < continues_run_.size() && continues_run_[steps.size()]) {
    if (!session.undo()) break;
  }
  return true;
}

Played Pacer::advance_waiting(Session& session) {
  const Waiting move = waiting_.front();
  if (bots_go_first(session, move.seat)) return {bots_.catch_up(session, move.seat)};
  const Outcome outcome = session.move(move.seat, move.direction);
  waiting_.pop_front();
  return conclude(session, move, outcome, false);
}

std::optional<Played> Pacer::advance_run(Session& session, int seat, Clock::time_point now) {
  Running& running = runs_.at(seat);
  if (now < running.due) return std::nullopt;
  if (bots_go_first(session, seat)) return Played{bots_.catch_up(session, seat)};
  const Match& match = session.match();
  if ((match.in_play(seat) && !match.may_move(seat)) || !pace_of(seat).spend(now))
    return std::nullopt;

  const Waiting move{seat, running.run.next().value(), running.sender};
  const Outcome outcome = running.run.advance(session);
  const bool continues_run = std::exchange(running.has_begun, true);
  // A tick that comes a little late is made up for, but not a wait for one's turn.
  running.due = std::max(running.due, now - time_for_a_tile / 2) + time_for_a_tile;
  if (!running.run.next()) halt(seat);
  return conclude(session, move, outcome, continues_run);
}

std::optional<Played> Pacer::advance(Session& session, bool is_watched, Clock::time_point now) {
  if (!waiting_.empty()) return advance_waiting(session);
  for (const auto& [seat, running] : runs_) {
    if (auto played = advance_run(session, seat, now)) return played;
  }
  if (!is_watched) {
    bots_.pause();
  } else if (const Step* step = bots_.advance(session, now)) {
    return Played{step};
  }
  return std::nullopt;
}

void Pacer::cancel(const Refusal& why) {
  for (const Waiting& move : std::exchange(waiting_, {})) move.sender.refuse(why);
  runs_.clear();
  bots_.pause();
}

}  // namespace maze::server
