#include "maze/answer.hpp"

#include <algorithm>
#include <span>

#include "games/record/move_file.hpp"
#include "maze/geometry.hpp"
#include "maze/solve.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "maze/wording.hpp"

namespace maze {

using namespace detail;

namespace {

using Fault = std::optional<Diagnostic>;

Diagnostic illegal_move(const Match& match, Location location, std::string_view why) {
  return {Severity::error, "illegal-move", "", location,
          concat("move ", match.steps().size() + 1, " is illegal: ", why)};
}

/// Why a player may not move that way.
std::string refusal_text(const Match& match, int player, Direction direction) {
  const std::string who = match.player_count() > 1 ? concat("player ", player + 1) : "the player";
  const PlayerStatus status = match.player(player).status;
  if (match.over()) return "the game is over already";
  if (status != PlayerStatus::playing) return concat("the player ", status_text(status));
  if (!match.may_move(player)) return concat("it is not the turn of ", who);
  return concat(who, " cannot go ", name_of(direction), " from ",
                match.layout().name(match.player(player).place), ": ",
                obstacle_text(match, player, direction));
}

/// Makes the moves of one player, or else of whoever's turn it is.
Fault play_runs(Match& match, const MoveRuns& moves, std::optional<int> walker = {}) {
  for (const auto& [location, count, direction, has_letter_each] : moves) {
    for (std::size_t made = 0; made < count; ++made) {
      const int player = walker.value_or(match.turn());
      if (match.move(player, direction) == Outcome::moved) continue;
      return illegal_move(match, {location.line, location.column + (has_letter_each ? made : 0)},
                          refusal_text(match, player, direction));
    }
  }
  return std::nullopt;
}

/// Whether a name means this place. The quick test comes first, since a look-up reads all rooms.
bool names_place(const Layout& layout, std::string_view name, Place place) {
  if (layout.name(place) == name) return true;
  if (const auto at = parse_position(name)) return layout.name(place) == concat(*at);
  return folded(layout.name(place)) == folded(name) && layout.graph()->find(name) == place;
}

/// Makes the moves that visit these places, with both ends of each jump.
Fault play_places(Match& match, std::span<const NamedPlace> places, int walker) {
  const Layout& layout = match.layout();
  while (!places.empty()) {
    const Place here = match.player(walker).place;
    const Location location = places.front().location;
    if (!match.may_move(walker))
      return illegal_move(match, location, refusal_text(match, walker, {}));
    const std::vector<Direction> exits = match.exits(walker);
    const auto way = std::ranges::find_if(exits, [&](Direction direction) {
      const Place entered = layout.neighbour(here, direction);
      return names_place(layout, places.front().name, entered);
    });
    if (way == exits.end()) {
      return illegal_move(
          match, location,
          concat("no move leads from ", layout.name(here), " to ", quote(places.front().name)));
    }
    const std::vector<Place> passed = trace(layout, here, {*way});
    for (std::size_t jump = 1; jump + 1 < passed.size(); ++jump) {
      if (jump < places.size() && names_place(layout, places[jump].name, passed[jump + 1]))
        continue;
      return illegal_move(match, places[std::min(jump, places.size() - 1)].location,
                          concat("from ", layout.name(passed[jump]), " a jump leads on to ",
                                 layout.name(passed[jump + 1]), ", which must be listed next"));
    }
    match.move(walker, *way);
    places = places.subspan(passed.size() - 1);
  }
  return std::nullopt;
}

Fault play_entry(Session& session, const HistoryEntry& entry) {
  const Match& match = session.match();
  const Action& action = entry.action;
  const auto fault = [&](std::string_view why) {
    return illegal_move(match, {entry.line, 1}, why);
  };
  if (action.player >= match.player_count())
    return fault(concat("there is no player ", action.player + 1));
  const bool is_move = action.kind == Action::Kind::move;
  const Place here = match.player(action.player).place;
  if (is_move && !match.over() && !names_place(match.layout(), entry.place, here))
    return fault(
        concat("the player is at ", match.layout().name(here), ", not at ", quote(entry.place)));
  if (session.apply(action)) return std::nullopt;
  return fault(is_move ? refusal_text(match, action.player, action.direction)
                       : "this cannot have happened at this point of the game");
}

Verdict verdict_on(const MoveRuns& in_turn, const Layout& layout, const AnswerOptions& options) {
  Match match(layout, options.rules);
  const Fault illegal = play_runs(match, in_turn);
  Verdict verdict = verdict_of(match);
  verdict.illegal = illegal;
  return verdict;
}

Verdict verdict_on(const std::vector<Walk>& walks, const Layout& layout,
                   const AnswerOptions& /*options*/) {
  Match match(layout, {.live = true, .everyone_finishes = true});  // so that each can walk alone
  Verdict verdict = verdict_of(match);
  verdict.winners.clear();
  verdict.routes = walks.size();
  for (const Walk& walk : walks) {
    const auto seat = static_cast<int>(std::ranges::lower_bound(layout.starts(), walk.from) -
                                       layout.starts().begin());
    while (match.can_undo()) match.undo();  // a restart would visit every player
    verdict.illegal = walk.places.empty() ? play_runs(match, walk.moves, seat)
                                          : play_places(match, walk.places, seat);
    verdict.players[static_cast<std::size_t>(seat)] = match.player(seat);
    if (match.player(seat).status == PlayerStatus::arrived) verdict.winners.push_back(seat);
    if (verdict.illegal) break;
  }
  return verdict;
}

Verdict verdict_on_history(const std::vector<HistoryEntry>& entries, const Layout& layout,
                           const Rules& rules) {
  Session session({layout, {rules}});
  Fault illegal;
  for (auto entry = entries.begin(); entry != entries.end() && !illegal; ++entry)
    illegal = play_entry(session, *entry);
  Verdict verdict = verdict_of(session.match());
  verdict.illegal = illegal;
  return verdict;
}

/// A history does not state its rules, so unless they are given, those that it fits are taken.
Verdict verdict_on(const std::vector<HistoryEntry>& entries, const Layout& layout,
                   const AnswerOptions& options) {
  if (options.rules_are_given) return verdict_on_history(entries, layout, options.rules);
  constexpr int most_inferred_seats = 1000;
  int seats = 1;
  for (const HistoryEntry& entry : entries)
    seats = std::clamp(entry.action.player + 1, seats, most_inferred_seats);
  const int starts = static_cast<int>(layout.starts().size());
  const bool usual = options.rules.finish_round;
  const auto score = [](const Verdict& verdict) {
    return std::pair{verdict.illegal ? verdict.illegal->location.line : SIZE_MAX,
                     !verdict.winners.empty()};
  };
  std::optional<Verdict> best;
  for (const Rules& rules : {Rules{std::max(seats, starts), usual},
                             {std::max(seats, starts), !usual},
                             {seats, usual},
                             {seats, !usual},
                             {std::max(seats, starts), usual, true}}) {
    Verdict verdict = verdict_on_history(entries, layout, rules);
    if (!best || score(verdict) > score(*best)) best = std::move(verdict);
    if (!best->illegal && !best->winners.empty()) break;
  }
  return std::move(best).value();
}

}  // namespace

Verdict verdict_of(const Match& match) {
  Verdict verdict{match.winners(), match.players(), {}};
  for (const Player& player : match.players())
    verdict.shortest.push_back(match.distance_from(player.start));
  return verdict;
}

Verdict check_answer(std::istream& in, const std::string& name, const Layout& layout,
                     const AnswerOptions& options) {
  Verdict verdict =
      std::visit([&](const auto& answer) { return verdict_on(answer, layout, options); },
                 read_move_file(in, name, layout, options));
  if (verdict.illegal) verdict.illegal->file = name;
  return verdict;
}

}  // namespace maze
