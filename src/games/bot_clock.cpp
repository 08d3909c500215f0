#include "maze/bot_clock.hpp"

#include <algorithm>

#include "games/bots.hpp"
#include "games/conventions.hpp"

namespace maze {

using namespace detail;

namespace {

constexpr std::chrono::milliseconds pause_between_turns{120};

const Step* move_bot(Session& session, int seat) {
  session.move(seat, choose_bot_move(session, seat));
  return &session.match().steps().back();
}

}  // namespace

Direction choose_bot_move(const Session& session, int seat) {
  const auto& advisers = session.setup().advisers;
  const auto advice = advisers.contains(seat) ? advisers.at(seat)(session) : std::nullopt;
  return advice ? *advice : bot_move(session, seat);
}

std::optional<int> bot_on_turn(const Session& session) {
  const int seat = session.match().turn();
  return session.bot(seat) && !session.finished() ? std::optional{seat} : std::nullopt;
}

const Step* move_bot_on_turn(Session& session) {
  const auto seat = bot_on_turn(session);
  return seat ? move_bot(session, *seat) : nullptr;
}

std::vector<int> BotClock::ready_bots(const Session& session) const {
  const auto may_move = [&session](int seat) { return session.match().may_move(seat); };
  if (session.finished() || (people_begin_ && std::ranges::any_of(session.people(), may_move)))
    return {};
  std::vector<int> ready;
  for (const auto& [seat, kind] : session.bot_seats()) {
    if (may_move(seat)) ready.push_back(seat);
  }
  return ready;
}

const Step* BotClock::advance(Session& session, TimePoint now) {
  if (waiting_.empty() && due_ && now >= *due_) {
    waiting_ = ready_bots(session);
    std::reverse(waiting_.begin(), waiting_.end());
    due_.reset();
  }
  while (!waiting_.empty()) {
    const int seat = waiting_.back();
    waiting_.pop_back();
    if (session.bot(seat) && session.match().may_move(seat) && !session.finished())
      return move_bot(session, seat);
  }
  if (ready_bots(session).empty()) {
    due_.reset();
  } else if (!due_) {
    const Match& match = session.match();
    due_ =
        now + (match.rules().live ? conventions_of(match.layout()).live_pace : pause_between_turns);
  }
  return nullptr;
}

const Step* BotClock::catch_up(Session& session, int person) {
  const Match& match = session.match();
  if (match.rules().live || match.player(person).status != PlayerStatus::playing) return nullptr;
  pause();
  return move_bot_on_turn(session);
}

void BotClock::pause() {
  due_.reset();
  waiting_.clear();
}

}  // namespace maze
