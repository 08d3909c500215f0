#include "hosting/scores.hpp"

#include <utility>

#include "maze/unicode.hpp"

namespace maze::hosting {

namespace {

std::string csv_seconds(std::optional<Millis::rep> time_ms) {
  return time_ms ? concat(*time_ms / 1000, '.', concat(1000 + *time_ms % 1000).substr(1)) : "";
}

/// `Standing::who`, which stays the same when seats change between rounds.
int who_is_in(const GameRecord& record, const Session& session, int seat) {
  if (const auto member = record.member_in(seat)) return static_cast<int>(*member);
  const auto is_earlier_bot = [&](const auto& bot) {
    return bot.first < seat && !record.member_in(bot.first) &&
           !session.match().has_withdrawn(bot.first);
  };
  return -1 - static_cast<int>(std::ranges::count_if(session.bot_seats(), is_earlier_bot));
}

/// Ranks the players in their order. Those who share the win come with rank 1, and keep it.
void give_ranks_and_points(std::vector<Standing>& standings) {
  for (int position = 0; Standing & standing : standings) {
    ++position;
    if (standing.rank != 1) standing.rank = position;
    // Whoever has a star has arrived by themselves, and not by a bot that stood in for them.
    standing.points =
        standing.stars > 0 ? static_cast<int>(standings.size()) + 1 - standing.rank : 0;
  }
}

/// A seat can pass between a person and a bot, so who made a move depends on when it was made.
bool has_a_person_moved(const Session& session) {
  std::map<int, Bot> seats = session.setup().options.bots;
  for (const Action& action : session.actions()) {
    if (action.kind == Action::Kind::move && !seats.contains(action.player)) return true;
    if (action.kind == Action::Kind::hand_over) seats.emplace(action.player, action.bot);
    if (action.kind == Action::Kind::take_back) seats.erase(action.player);
  }
  return false;
}

}  // namespace

std::vector<Standing> standings_in(const Session& session, const GameRecord& record) {
  const Match& match = session.match();
  const auto is_on_the_way = [&](int seat) {
    return match.player(seat).status != PlayerStatus::arrived;
  };
  const bool is_secret = session.hidden() && !session.finished();
  std::vector<int> order = ranking(match);
  if (is_secret) std::sort(std::ranges::find_if(order, is_on_the_way), order.end());

  std::vector<Standing> standings;
  for (const int seat : order) {
    const Player& player = match.player(seat);
    const int who = who_is_in(record, session, seat);
    const bool has_stand_in = who >= 0 && session.bot(seat);
    Standing standing{.who = who,
                      .seat = seat,
                      .name = who < 0 ? session.name(seat)
                                      : record.members[static_cast<std::size_t>(who)].name +
                                            (has_stand_in ? " (bot)" : ""),
                      .rank = std::ranges::count(match.winners(), seat) > 0 ? 1 : 0,
                      .moves = player.moves,
                      .hints = player.hints,
                      .stars = has_stand_in ? 0 : stars(session, seat)};
    if (!is_secret || !is_on_the_way(seat)) {
      standing.shortest = match.distance_from(player.start);
      standing.left = match.distance_from(player.place);
    }
    if (record.arrivals.contains(seat)) standing.time_ms = record.arrivals.at(seat);
    standings.push_back(std::move(standing));
  }
  give_ranks_and_points(standings);
  return standings;
}

bool was_played(const Session& session, const GameRecord& record) {
  return record.results.contains(record.round) || has_a_person_moved(session) ||
         (record.round > 0 && record.seated() == 0 && !session.match().arrivals().empty());
}

void remove_from_results(GameRecord& record, std::size_t member) {
  const auto is_theirs = [member](const Standing& each) {
    return std::cmp_equal(each.who, member);
  };
  for (auto& [round, standings] : record.results) {
    std::erase_if(standings, is_theirs);
    give_ranks_and_points(standings);
  }
}

Json standings_json(const Session& session, const GameRecord& record) {
  std::map<int, int> totals;  // of the finished rounds, by `who`
  for (const auto& [round, standings] : record.results) {
    for (const Standing& standing : standings) totals[standing.who] += standing.points;
  }
  const bool is_counted = record.results.contains(record.round);
  const bool earns_nothing = session.finished() && !was_played(session, record);
  Json list = Json::array();
  for (Standing standing :
       is_counted ? record.results.at(record.round) : standings_in(session, record)) {
    if (earns_nothing) standing.points = 0;
    list.emplace_back(json_of(standing))["total"] =
        totals[standing.who] + (is_counted ? 0 : standing.points);
  }
  return list;
}

std::string results_csv(const GameRecord& record) {
  std::string csv =
      concat(csv_byte_order_mark, "round,rank,name,seconds,moves,shortest,stars,points,total\r\n");
  std::map<int, int> totals;
  for (const auto& [round, standings] : record.results) {
    for (const Standing& each : standings) {
      csv += concat(round, ',', each.rank, ',', csv_text(each.name), ',', csv_seconds(each.time_ms),
                    ',', each.moves, ',', each.shortest ? concat(*each.shortest) : "", ',',
                    each.stars, ',', each.points, ',', totals[each.who] += each.points, "\r\n");
    }
  }
  return csv;
}

}  // namespace maze::hosting
