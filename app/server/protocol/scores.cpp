#include "server/protocol/scores.hpp"

#include <algorithm>
#include <utility>

#include "maze/text.hpp"
#include "maze/unicode.hpp"

namespace maze::server {

using namespace detail;

namespace {

std::string csv_seconds(std::optional<Millis> time) {
  if (!time) return "";
  return concat(time->count() / 1000, '.', concat(1000 + time->count() % 1000).substr(1));
}

int who_is_in(const Roster& roster, const Session& session, int seat) {
  if (const auto member = roster.member_in(seat)) return static_cast<int>(*member);
  const auto is_earlier_bot = [&](const auto& bot) {
    return bot.first < seat && !roster.member_in(bot.first) &&
           !session.match().has_withdrawn(bot.first);
  };
  return -1 - static_cast<int>(std::ranges::count_if(session.bot_seats(), is_earlier_bot));
}

/// Whoever has a star has arrived by themselves.
void give_ranks(std::vector<Placing>& placings) {
  for (int ahead = 0; Placing & placing : placings) {
    placing.points = placing.stars > 0 ? static_cast<int>(placings.size()) - ahead : 0;
    placing.rank = ++ahead;
  }
}

/// The points of all finished rounds, by `Placing::who`.
std::map<int, int> total_points(const Roster& roster) {
  std::map<int, int> totals;
  for (const auto& [round, placings] : roster.results) {
    for (const Placing& placing : placings) totals[placing.who] += placing.points;
  }
  return totals;
}

}  // namespace

std::vector<Placing> placings_in(const Session& session, const Roster& roster) {
  const Match& match = session.match();
  const auto is_on_the_way = [&](int seat) {
    return match.player(seat).status != PlayerStatus::arrived;
  };
  const bool is_secret = session.hidden() && !session.finished();
  std::vector<int> order = ranking(match);
  if (is_secret) std::sort(std::ranges::find_if(order, is_on_the_way), order.end());

  std::vector<Placing> placings;
  for (const int seat : order) {
    const Player& player = match.player(seat);
    const int who = who_is_in(roster, session, seat);
    const bool is_stood_in_for = who >= 0 && session.bot(seat);
    Placing placing{.who = who,
                    .seat = seat,
                    .name = who < 0 ? session.name(seat)
                                    : roster.members[static_cast<std::size_t>(who)].name +
                                          (is_stood_in_for ? " (bot)" : ""),
                    .moves = player.moves,
                    .hints = player.hints,
                    .stars = is_stood_in_for ? 0 : stars(session, seat)};
    if (!is_secret || !is_on_the_way(seat)) {
      placing.shortest = match.distance_from(player.start);
      placing.left = match.distance_from(player.place);
    }
    if (const auto arrival = roster.arrivals.find(seat); arrival != roster.arrivals.end())
      placing.time = arrival->second;
    placings.push_back(std::move(placing));
  }
  give_ranks(placings);
  return placings;
}

void strike_from_results(Roster& roster, std::size_t member) {
  for (auto& [round, placings] : roster.results) {
    std::erase_if(placings, [&](const Placing& each) { return std::cmp_equal(each.who, member); });
    give_ranks(placings);
  }
}

Json standings_of(const std::vector<Placing>& placings, const Roster& roster) {
  const std::map<int, int> totals = total_points(roster);
  const bool is_counted = roster.results.contains(roster.round);
  Json list = Json::array();
  for (const Placing& placing : placings) {
    const auto total = totals.find(placing.who);
    list.emplace_back(json_of(placing))["total"] =
        (total == totals.end() ? 0 : total->second) + (is_counted ? 0 : placing.points);
  }
  return list;
}

std::string results_csv(const Roster& roster) {
  std::string csv =
      concat(csv_byte_order_mark, "round,rank,name,seconds,moves,shortest,stars,points,total\r\n");
  std::map<int, int> totals;
  for (const auto& [round, placings] : roster.results) {
    for (const Placing& each : placings) {
      csv += concat(round, ',', each.rank, ',', csv_text(each.name), ',', csv_seconds(each.time),
                    ',', each.moves, ',', each.shortest ? concat(*each.shortest) : "", ',',
                    each.stars, ',', each.points, ',', totals[each.who] += each.points, "\r\n");
    }
  }
  return csv;
}

}  // namespace maze::server
