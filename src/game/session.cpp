#include "game/session.hpp"

#include <climits>
#include <numeric>

#include "base/text.hpp"
#include "game/bots.hpp"
#include "record/save.hpp"
#include "record/wording.hpp"

namespace maze::detail {
namespace {

using Kind = Action::Kind;

}  // namespace

Rules seated(const Setup& setup) {
  Rules rules = setup.options.rules;
  if (rules.players != 0) return rules;
  const auto& seats = setup.options.bots;
  const auto starts = static_cast<int>(setup.layout.starts().size());
  rules.players = starts == 1 && !seats.empty()
                      ? std::clamp(seats.rbegin()->first, 0, INT_MAX - 1) + 1
                      : starts;
  return rules;
}

Setup Setup::of(const Document& document, PlayOptions options) {
  return {document.layout, std::move(options), document.name,
          document.origin == Origin::file ? document.name : ""};
}

Session::Session(Setup setup)
    : setup_(std::move(setup)), match_(setup_.layout, seated(setup_)), bots_(setup_.options.bots) {
  for (const auto& [seat, kind] : bots_) {
    if (seat >= 0 && seat < match_.player_count()) continue;
    throw Error(concat("there is no seat ", seat + 1, " in a game of ",
                       counted(match_.players().size(), "player")),
                "add seats", {"players"});
  }
}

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

std::vector<int> Session::viewers() const {
  std::vector<int> players;
  for (int player = 0; player < match_.player_count(); ++player) {
    if (!bot(player) || bots_.size() == match_.players().size()) players.push_back(player);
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
    case Kind::move: {
      const std::vector<Direction> exits = match_.exits(action.player);
      return match_.may_move(action.player) &&
             std::find(exits.begin(), exits.end(), action.direction) != exits.end();
    }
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

void Session::perform(const Action& action) {
  if (action.kind == Kind::undo || action.kind == Kind::restart) memories_.clear();
  switch (action.kind) {
    case Kind::move:
      match_.move(action.player, action.direction);
      break;
    case Kind::undo:
      match_.undo();
      break;
    case Kind::redo:
      match_.redo();
      break;
    case Kind::restart:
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
  if (action.player < 0 || action.player >= match_.player_count()) return false;
  const std::string entry = action.kind == Kind::move
                                ? history_.entry(match_, action.player, action.direction)
                                : save_line(action) + '\n';
  const bool was_over = match_.over();
  if (!is_possible(action)) return false;
  if (save_)
    save_->append(save_line(action));  // first, so that what cannot be saved does not happen
  perform(action);
  actions_.push_back(action);
  history_.write(entry + (match_.over() && !was_over ? result_text(match_) + '\n' : ""));
  return true;
}

Outcome Session::move(int player, Direction direction) {
  // A refused move changes nothing, so asking the match again only fetches the reason.
  return apply({Kind::move, player, direction}) ? Outcome::moved : match_.move(player, direction);
}

void Session::move_bot(int player) {
  const Player& seat = match_.player(player);
  Random random(Random(setup_.options.seed, static_cast<std::uint64_t>(player)).next(), seat.moves);
  std::optional<Direction> choice;
  if (bot(player) == Bot::perfect) choice = match_.best_move_from(seat.place);
  if (bot(player) == Bot::explorer) choice = explore(discovery(player), random);
  if (!choice) {
    const Step* last = last_step(player);
    choice = wander(match_.exits(player),
                    last == nullptr ? std::nullopt : std::optional{last->direction}, random);
  }
  move(player, *choice);
}

bool Session::is_bot_due() const {
  return !finished() && std::any_of(bots_.begin(), bots_.end(), [this](const auto& seat) {
    return match_.may_move(seat.first);
  });
}

void Session::move_due_bots() {
  for (const auto& [seat, kind] : bots_) {
    if (!match_.may_move(seat)) continue;
    move_bot(seat);
    if (!match_.rules().live) return;
  }
}

std::chrono::milliseconds Session::bot_pace() const {
  if (!match_.rules().live) return std::chrono::milliseconds(120);
  return std::chrono::milliseconds(setup_.layout.game() == Game::race ? 300 : 800);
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

void Session::record(const Recording& recording, const Warn& warn) {
  const bool asked_for = !recording.history.empty();
  const std::filesystem::path history = asked_for ? recording.history : "output.txt";
  bool wanted = recording.keep_history && (asked_for || setup_.layout.game() == Game::race);
  std::string_view treasure = wanted ? treasure_in(history) : "";
  if (same_file(history, setup_.maze_file)) treasure = "maze";
  if (same_file(history, recording.save)) treasure = "save";
  if (wanted && !treasure.empty()) {
    Diagnostic clash{.file = history.string(),
                     .message = concat("the history would replace the ", treasure),
                     .hint = "name another file",
                     .options = {"history"}};
    if (asked_for) throw Error({clash});
    clash.severity = Severity::warning;
    clash.message += ", so none is kept";
    warn(clash);
    wanted = false;
  }

  const bool new_save = !recording.save.empty() && !same_file(recording.save, save_path());
  if (new_save) save_as(recording.save);  // first, so that a refusal leaves an old history alone
  try {
    if (wanted) start_history(history, asked_for ? Warn() : warn);
  } catch (const Error&) {
    std::error_code ignored;
    if (new_save) std::filesystem::remove(recording.save, ignored);
    throw;
  }
}

void Session::start_history(const std::filesystem::path& path, const Warn& warn) {
  Match first = match_;
  first.restart();
  history_ = History(path, warn);
  history_.begin(first);
  if (first.over()) history_.write(result_text(first) + '\n');
  if (actions_.empty()) return;
  Session retelling(setup_);
  retelling.history_ = std::move(history_);
  for (const Action& action : actions_) retelling.apply(action);
  history_ = std::move(retelling.history_);
}

void Session::continue_history(Session& before) {
  history_ = std::move(before.history_);
  history_.write("\n");
  history_.begin(match_);
}

const Step* Session::last_step(int player) const {
  const auto& steps = match_.steps();
  if (match_.player(player).moves == 0) return nullptr;
  return &*std::find_if(steps.rbegin(), steps.rend(),
                        [player](const Step& step) { return step.player == player; });
}

void Session::save_as(const std::filesystem::path& path) {
  write_file(
      path, [this](std::ostream& out) { write_save(out, *this); }, IfExists::refuse);
  save_ = GrowingFile::extend(path);
}

void Session::abandon() {
  if (!match_.over()) history_.write(result_text(match_) + '\n');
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
