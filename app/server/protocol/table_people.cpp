// Who is at a table, and in which seat.
#include <utility>

#include "maze/text.hpp"
#include "server/protocol/scores.hpp"
#include "server/protocol/table.hpp"

namespace maze::server {

using namespace detail;

namespace {

/// Takes the same time wherever the first difference is.
bool same_secret(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < a.size(); ++i) difference |= a[i] ^ b[i];
  return difference == 0;
}

/// A second Sam is `Sam 2`, so that the results tell them apart.
std::string distinct_name(const Roster& roster, const std::string& wanted) {
  std::string name = wanted;
  for (int count = 2; std::ranges::count(roster.members, name, &Member::name) > 0; ++count)
    name = concat(wanted, ' ', count);
  return name;
}

Refusal no_such_seat() { return {409, "no-such-seat", "No person plays in that seat."}; }

}  // namespace

bool Table::has_free_seat() const {
  if (lineup_ || is_over() || roster_.seated() >= roster_.capacity) return false;
  return in_lobby() || (drops_in() && session().match().player_count() < limit::seats_in_a_round);
}

/// Seats a member who wants that, if they can be. A lobby's seats are stored when it matters.
void Table::give_seat(std::size_t member, Clock::time_point now) {
  Member& guest = roster_.members[member];
  if (guest.seat || !guest.wants_seat || !has_free_seat()) return;
  if (in_lobby()) {
    guest.seat = roster_.free_seat();
    return announce_state(now, member);
  }
  const int seat = session().match().player_count();
  session_.apply({.kind = Action::Kind::join, .player = seat, .name = guest.name});
  guest.seat = seat;
  keep_score(now);
  announce_state(now);
  write_roster(now);
}

const Member& Table::admit(std::string name, bool wants_seat, Clock::time_point now) {
  const bool is_seated = wants_seat && has_free_seat();
  const std::size_t member = roster_.members.size();
  std::size_t watchers = 0;
  for (std::size_t other = 0; other < member; ++other) {
    if (!roster_.members[other].seat && (!drops_in() || presence_.is_here(other, now))) ++watchers;
  }
  if (!is_seated && watchers >= limit::watchers) {
    throw Refusal(503, "full",
                  concat("This game has its limit of ", limit::watchers, " watchers."));
  }
  if (member >= limit::members)
    throw Refusal(503, "full",
                  concat("This game has had its limit of ", limit::members, " people."));
  if (name.empty()) name = is_seated ? concat("Player ", roster_.seated() + 1) : "Watcher";
  if (is_hosted()) name = distinct_name(roster_, name);

  Roster grown = roster_;
  grown.members.push_back(
      {secret(32, "0123456789abcdef"), std::move(name),
       is_seated && in_lobby() ? std::optional{roster_.free_seat()} : std::nullopt,
       wants_seat && drops_in()});
  write_roster(grown, stopwatch_.read(now));
  roster_ = std::move(grown);
  presence_.expect(now);
  give_seat(member, now);
  announce_seats();
  return roster_.members.back();
}

std::optional<std::size_t> Table::find(std::string_view token) const {
  for (std::size_t member = 0; member < roster_.members.size(); ++member) {
    if (same_secret(roster_.members[member].token, token)) return member;
  }
  return std::nullopt;
}

void Table::attach(const std::shared_ptr<Peer>& peer, std::size_t member,
                   std::string_view projector_key, Clock::time_point now) {
  // The key is made when the host is first told of it, so that games of earlier releases get one.
  if (member == 0 && roster_.projector_key.empty()) {
    Roster keyed = roster_;
    keyed.projector_key = secret(16, "bcdfghjkmnpqrstvwxz");  // 68 bits, and can still be typed
    write_roster(keyed, stopwatch_.read(now));
    roster_ = std::move(keyed);
  }
  give_seat(member, now);
  if (const auto seat = roster_.members[member].seat;
      seat && drops_in() && !is_over() && !roster_.arrivals.contains(*seat))
    session_.apply({Action::Kind::take_back, *seat});
  presence_.connect(member);
  review_people(now);
  const bool has_key = !projector_key.empty() && same_secret(projector_key, roster_.projector_key);
  visitors_.push_back({peer, member, has_key, {}});
  keep_time(now);
  Heading news = heading(now);
  send_state(visitors_.back(), news);
  announce_seats();
}

void Table::detach(const Peer& peer, Clock::time_point now) {
  const auto visitor = std::ranges::find_if(
      visitors_, [&peer](const Visitor& each) { return each.peer.get() == &peer; });
  if (visitor == visitors_.end()) return;
  presence_.disconnect(visitor->member, now);
  visitors_.erase(visitor);
  left_at_ = now;
  keep_time(now);
  review_people(now);
  announce_seats();
}

/// Where people drop in: passes the host's role on or back, and gives the lobby's seats to those
/// who are here. It writes no file.
void Table::review_people(Clock::time_point now) {
  if (!drops_in()) return;
  if (const std::size_t former = presence_.host(); presence_.choose_host(roster_.members, now)) {
    announce_state(now, former);
    announce_state(now, presence_.host());
  }
  if (!in_lobby() || lineup_) return;
  bool has_changed = false;
  for (std::size_t member = 0; member < roster_.members.size(); ++member) {
    if (!roster_.members[member].seat || presence_.is_here(member, now)) continue;
    roster_.members[member].seat.reset();
    has_changed = true;
  }
  const int seated = roster_.seated();
  for (std::size_t member = 0; member < roster_.members.size(); ++member) {
    if (presence_.is_here(member, now)) give_seat(member, now);
  }
  if (has_changed || roster_.seated() != seated) announce_seats();
}

void Table::sit(std::size_t member, Clock::time_point now) {
  if (!drops_in()) throw Refusal(409, "not-offered", "In this game, watchers stay watchers.");
  if (std::exchange(roster_.members[member].wants_seat, true)) return announce_state(now, member);
  review_people(now);
  announce_state(now, member);
  write_roster(now);
}

void Table::remove(int seat, Clock::time_point now) {
  const auto member = roster_.member_in(seat);
  if (!is_hosted()) throw Refusal(409, "not-offered", "Nobody can be removed from this game.");
  if (!member) throw no_such_seat();
  if (*member == 0) throw Refusal(409, "host", "The host cannot be removed.");
  if (!is_host(0))
    throw Refusal(403, "host-only", "Whoever stands in for the host cannot remove anybody.");
  if (lineup_) throw round_is_starting();

  Roster rest = roster_;
  rest.members[*member] = {.token = rest.members[*member].token, .removed = true};
  rest.arrivals.erase(seat);
  strike_from_results(rest, *member);
  write_roster(rest, stopwatch_.read(now));
  roster_ = std::move(rest);
  std::erase_if(visitors_, [&](const Visitor& visitor) {
    if (visitor.member != *member) return false;
    visitor.peer->send(message_for(was_removed()));
    visitor.peer->close();
    presence_.disconnect(*member, now);
    return true;
  });
  if (!in_lobby()) {
    pacer_.halt(seat);
    session_.apply({Action::Kind::leave, seat});
    keep_score(now);
    announce_state(now);
  }
  announce_seats();
}

void Table::hand_to_bot(int seat, Clock::time_point now) {
  const auto member = roster_.member_in(seat);
  if (in_lobby() || !member || session().bot(seat)) throw no_such_seat();
  if (presence_.is_connected(*member)) throw Refusal(409, "present", "That player is still here.");
  if (is_hosted() && roster_.arrivals.contains(seat))
    throw Refusal(409, "arrived", "That player is home already.");
  require_room_in_save();
  pacer_.halt(seat);
  session_.apply({Action::Kind::hand_over, seat, {}, Bot::explorer});
  keep_score(now);
  announce_seats();
  if (is_over()) announce_state(now);
}

}  // namespace maze::server
