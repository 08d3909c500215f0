#include "game/session.hpp"

#include <numeric>

#include "base/text.hpp"
#include "game/conventions.hpp"

namespace maze::detail {
namespace {

using Kind = Action::Kind;

}  // namespace

Session::Session(Setup setup)
    : setup_(std::move(setup)), match_(setup_.layout, seated(setup_)), bots_(setup_.options.bots) {
  for (const auto& [seat, kind] : bots_) {
    if (seat >= 0 && seat < match_.player_count()) continue;
    throw Error(concat("there is no seat ", seat + 1, " in a game of ",
                       counted(match_.players().size(), "player")),
                "add seats", {"players"});
  }
}

bool Session::hidden() const { return setup_.options.fog || conventions_of(setup_.layout).hidden; }

std::optional<Bot> Session::bot(int player) const {
  const auto seat = bots_.find(player);
  return seat == bots_.end() ? std::nullopt : std::optional{seat->second};
}

std::string Session::name(int player) const {
  const auto given = setup_.names.find(player);
  const auto kind = bot(player);
  return concat(
      given == setup_.names.end() ? concat("Player ", player + 1) : printable(given->second),
      kind ? concat(" (", name_of(*kind), ')') : "");
}

const Discovery& Session::discovery(int player) const {
  auto memory = memories_.find(player);
  if (memory == memories_.end())
    memory = memories_.emplace(player, Memory{{setup_.layout, match_.player(player).start}}).first;
  auto& [discovery, steps_seen] = memory->second;
  for (; steps_seen < match_.steps().size(); ++steps_seen) {
    if (match_.steps()[steps_seen].player == player) discovery.record(match_.steps()[steps_seen]);
  }
  return discovery;
}

std::vector<int> Session::people() const {
  std::vector<int> players;
  for (int player = 0; player < match_.player_count(); ++player) {
    if (!bot(player)) players.push_back(player);
  }
  return players;
}

bool Session::finished() const {
  if (match_.over() || match_.winnable()) return match_.over();
  for (int player = 0; player < match_.player_count(); ++player) {
    if (!bot(player) && match_.player(player).status == PlayerStatus::playing) return false;
  }
  return true;
}

bool Session::is_possible(const Action& action) const {
  switch (action.kind) {
    case Kind::move:
      return match_.outcome_of(action.player, action.direction) == Outcome::moved;
    case Kind::redo:
      return match_.next_redo() != nullptr;
    case Kind::hint:
      return match_.best_move_from(match_.player(action.player).place).has_value();
    case Kind::hand_over:
      return !bot(action.player);
    case Kind::undo:
    case Kind::restart:
      break;
  }
  return !match_.steps().empty();
}

void Session::forget_last_step() {
  for (auto& [player, memory] : memories_) {
    if (memory.steps_seen < match_.steps().size()) continue;
    --memory.steps_seen;
    if (match_.steps().back().player == player) memory.discovery.forget_last_step();
  }
}

void Session::perform(const Action& action) {
  switch (action.kind) {
    case Kind::move:
      match_.move(action.player, action.direction);
      break;
    case Kind::undo:
      forget_last_step();
      match_.undo();
      break;
    case Kind::redo:
      match_.redo();
      break;
    case Kind::restart:
      memories_.clear();
      match_.restart();
      break;
    case Kind::hint:
      match_.hint(action.player);
      break;
    case Kind::hand_over:
      bots_.emplace(action.player, action.bot);
      break;
  }
}

bool Session::apply(const Action& action) {
  if (action.player < 0 || action.player >= match_.player_count() || !is_possible(action))
    return false;
  for (Observer* observer : observers_) observer->before(*this, action);
  perform(action);
  actions_.push_back(action);
  for (Observer* observer : observers_) observer->after(*this, action);
  return true;
}

Outcome Session::move(int player, Direction direction) {
  return apply({Kind::move, player, direction}) ? Outcome::moved
                                                : match_.outcome_of(player, direction);
}

bool Session::undo() {
  const auto& steps = match_.steps();
  const auto last = std::find_if(steps.rbegin(), steps.rend(),
                                 [this](const Step& step) { return !bot(step.player); });
  if (last == steps.rend()) return false;
  for (auto count = last - steps.rbegin() + 1; count > 0; --count) apply({Kind::undo});
  return true;
}

bool Session::redo() {
  if (!apply({Kind::redo})) return false;
  while (match_.next_redo() != nullptr && bot(match_.next_redo()->player)) apply({Kind::redo});
  return true;
}

std::optional<Direction> Session::hint(int player) {
  return apply({Kind::hint, player}) ? match_.best_move_from(match_.player(player).place)
                                     : std::nullopt;
}

const Step* Session::last_step(int player) const {
  const auto& steps = match_.steps();
  if (match_.player(player).moves == 0) return nullptr;
  return &*std::find_if(steps.rbegin(), steps.rend(),
                        [player](const Step& step) { return step.player == player; });
}

std::vector<int> ranking(const Match& match) {
  std::vector<int> players(match.players().size());
  std::iota(players.begin(), players.end(), 0);
  const auto standing = [&match](int player) {
    return std::pair{match.distance_from(match.player(player).place).value_or(SIZE_MAX),
                     match.player(player).moves};
  };
  std::stable_sort(players.begin(), players.end(),
                   [&](int a, int b) { return standing(a) < standing(b); });
  return players;
}

}  // namespace maze::detail
