// What a table tells those who are connected to it.
#include "server/protocol/scores.hpp"
#include "server/protocol/table.hpp"

namespace maze::server {

std::vector<SeatInfo> Table::seats() const {
  const Match& match = session().match();
  std::vector<SeatInfo> all(match.players().size());
  for (std::size_t seat = 0; seat < all.size(); ++seat) {
    const std::size_t from_last = all.size() - seat;
    if (in_lobby() && from_last <= roster_.bots.size())
      all[seat].bot = roster_.bots[roster_.bots.size() - from_last];
    if (!in_lobby() && !match.has_withdrawn(static_cast<int>(seat)))
      all[seat].bot = session().bot(static_cast<int>(seat));
  }
  for (std::size_t member = 0; member < roster_.members.size(); ++member) {
    if (const auto seat = roster_.members[member].seat) {
      all[static_cast<std::size_t>(*seat)].name = roster_.members[member].name;
      all[static_cast<std::size_t>(*seat)].connected = presence_.is_connected(member);
    }
  }
  return all;
}

Heading Table::heading(Clock::time_point now) const {
  Heading heading{.roster = roster_,
                  .link = link_,
                  .seats = seats(),
                  .countdown = std::chrono::ceil<Millis>(std::max(opens_at_, now) - now),
                  .clock = std::max(stopwatch_.read(now), Millis{}),
                  .is_starting = lineup_.has_value(),
                  .has_stand_in = !is_host(0)};
  if (is_hosted() && !in_lobby()) {
    const auto result = roster_.results.find(roster_.round);
    heading.placings =
        result == roster_.results.end() ? placings_in(session(), roster_) : result->second;
    if (is_over() && !was_played()) {
      for (Placing& placing : *heading.placings) placing.points = 0;
    }
  }
  return heading;
}

void Table::send_state(Visitor& visitor, Heading& heading) {
  const Member& member = roster_.members[visitor.member];
  heading.is_host = is_host(visitor.member);
  heading.waits_for_seat = member.wants_seat && !member.seat;
  // Whoever stands in for the host is a player like any other.
  heading.is_owner = visitor.member == 0;
  visitor.view = View(atlas_, member.seat, heading.is_owner || visitor.has_projector_key);
  visitor.peer->send(visitor.view.state(session(), heading));
}

void Table::announce_state(Clock::time_point now, std::optional<std::size_t> member) {
  Heading news = heading(now);
  for (Visitor& visitor : visitors_) {
    if (visitor.member == member.value_or(visitor.member)) send_state(visitor, news);
  }
}

void Table::announce_seats() {
  const std::string message = seats_message(seats());
  for (const Visitor& visitor : visitors_) visitor.peer->send(message);
}

void Table::announce_step(const Played& played) {
  const auto mover = played.sender.peer.lock();
  std::string in_full_view;  // the same for all who see everything, so it is worded once
  // The mover hears first, since they are the one who waits.
  if (const auto own = std::ranges::find(visitors_, mover, &Visitor::peer); own != visitors_.end())
    mover->send(own->view.step(session(), *played.step, played.sender.echo, played.runs_on));
  for (Visitor& visitor : visitors_) {
    if (visitor.peer == mover) continue;
    if (visitor.view.is_whole()) {
      if (in_full_view.empty()) in_full_view = visitor.view.step(session(), *played.step);
      visitor.peer->send(in_full_view);
    } else {
      visitor.peer->send(visitor.view.step(session(), *played.step));
    }
  }
}

void Table::announce_standings(Clock::time_point now) {
  standings_are_told_ = true;
  const std::string message = standings_message(heading(now));
  for (const Visitor& visitor : visitors_) visitor.peer->send(message);
}

}  // namespace maze::server
