// A round as it is played: moves, the clock and the score.
#include "maze/text.hpp"
#include "server/protocol/scores.hpp"
#include "server/protocol/table.hpp"

namespace maze::server {

using namespace detail;

namespace {

constexpr Millis time_between_reviews{500};

Refusal too_long() {
  return {409, "too-long",
          concat("This game has reached its limit of ", counted(limit::moves, "move"), '.')};
}

Refusal not_started() { return {409, "not-started", "The game has not started yet."}; }

}  // namespace

/// The seat of a member who may play now.
int Table::seat_of(std::size_t member, Clock::time_point now) const {
  const auto seat = roster_.members[member].seat;
  if (!seat || session().bot(*seat)) throw Refusal(403, "watching", "You are watching this game.");
  if (in_lobby() || now < opens_at_) throw not_started();
  if (is_over()) throw game_over();
  if (length_ >= limit::moves) throw too_long();
  return *seat;
}

void Table::require_alone() const {
  if (roster_.seated() > 1)
    throw Refusal(409, "not-alone", "Hints and undo are for a person who plays alone.");
  require_room_in_save();
}

/// For what is saved without making the round any longer, and so could go on for ever.
void Table::require_room_in_save() const {
  if (session().actions().size() >= limit::moves) throw too_long();
}

void Table::move(const Sender& sender, std::size_t member, Direction direction,
                 Clock::time_point now) {
  follow_up(pacer_.move(session_, seat_of(member, now), direction, sender, now), now);
}

void Table::run(const Sender& sender, std::size_t member, Direction direction,
                Clock::time_point now) {
  follow_up(pacer_.run(session_, seat_of(member, now), direction, sender, now), now);
}

void Table::halt(std::size_t member) {
  if (const auto seat = roster_.members[member].seat) pacer_.halt(*seat);
}

Direction Table::hint(std::size_t member, Clock::time_point now) {
  const int seat = seat_of(member, now);
  require_alone();
  pacer_.halt(seat);
  const auto direction = session_.hint(seat);
  if (!direction) throw Refusal(409, "no-route", "No route leads from here to the goal.");
  return *direction;
}

void Table::undo(std::size_t member, Clock::time_point now) {
  // Someone who has walked into a trap may step back out of it.
  const auto own = roster_.members[member].seat;
  const bool is_lost = own && is_over() && session().match().winners().empty();
  const int seat = is_lost ? *own : seat_of(member, now);
  require_alone();
  if (roster_.arrivals.contains(seat) || !pacer_.undo(session_, seat))
    throw Refusal(409, "no-move", "There is no move to take back.");
  const auto has_set_off_again = [this](const auto& arrival) {
    return session().match().player(arrival.first).status != PlayerStatus::arrived;
  };
  if (std::erase_if(roster_.arrivals, has_set_off_again) + roster_.results.erase(roster_.round) > 0)
    write_roster(now);
  keep_time(now);
  announce_state(now);
}

void Table::end_round(Clock::time_point now) {
  if (in_lobby()) throw not_started();
  if (is_over()) throw game_over();
  if (!session_.apply({Action::Kind::stop}))
    throw Refusal(409, "not-offered", "This game ends when somebody arrives.");
  keep_score(now);
  announce_state(now);
}

/// The clock stands still while nobody is there, so that a game can be taken up another day.
/// That of a daily maze does not, since its time is compared with other people's.
void Table::keep_time(Clock::time_point now) {
  const bool should_run = !in_lobby() && !is_over() && (!visitors_.empty() || roster_.maze.daily);
  if (should_run == stopwatch_.is_running()) return;
  if (should_run) {
    stopwatch_.start(std::max(now, opens_at_));
  } else {
    stopwatch_.stop(now);
  }
  clock_is_stored_ = !is_hosted();
}

/// Notes who has arrived and when, and the result once there is one. Tells whether that was news.
bool Table::keep_score(Clock::time_point now) {
  keep_time(now);
  if (!is_hosted() || roster_.results.contains(roster_.round)) return false;
  const std::vector<int>& arrivals = session().match().arrivals();
  const bool has_result = is_over() && was_played();
  if (arrivals.size() == roster_.arrivals.size() && !has_result) return false;
  for (const int seat : arrivals)
    roster_.arrivals.try_emplace(seat, std::max(stopwatch_.read(now), Millis{}));
  if (has_result) roster_.results[roster_.round] = placings_in(session(), roster_);
  write_roster(now);
  clock_is_stored_ = true;
  return true;
}

void Table::follow_up(const Played& played, Clock::time_point now) {
  if (played.step == nullptr) return;
  length_ += length_of(*played.step);
  standings_are_told_ = !is_hosted();
  announce_step(played);
  const bool has_arrived = keep_score(now);
  if (is_over()) return announce_state(now);
  if (has_arrived) announce_standings(now);
}

bool Table::tick(Clock::time_point now) {
  if (!std::exchange(clock_is_stored_, true)) write_roster(now);
  if (now - reviewed_at_ >= time_between_reviews) {
    reviewed_at_ = now;
    review_people(now);
    if (!standings_are_told_ && !is_over()) announce_standings(now);
  }
  if (in_lobby() || now < opens_at_) return false;
  if (roster_.time_limit && !is_over() && stopwatch_.read(now) >= *roster_.time_limit)
    end_round(now);
  if (is_over() || length_ >= limit::moves) {
    pacer_.cancel(is_over() ? game_over() : too_long());
    return false;
  }
  try {
    // Bots wait while nobody is there, so that a dropped connection loses no solo game.
    const auto played = pacer_.advance(session_, !visitors_.empty(), now);
    if (played) follow_up(*played, now);
    return played.has_value();
  } catch (const Error&) {
    pacer_.cancel(not_stored());
    throw;
  }
}

}  // namespace maze::server
