#include "record/history_text.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "record/save.hpp"
#include "record/wording.hpp"

namespace maze::detail {
namespace {

using HistoryWords = std::vector<std::string_view>;

bool consists_of(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

/// The numbers above a board, or a row after its own number.
bool is_board_line(std::string_view text) {
  text = trimmed(text);
  const std::size_t label = std::min(text.find(' '), text.size());
  return consists_of(text.substr(0, label), "0123456789") &&
         (consists_of(text.substr(label), "SXWEP ") ||
          (text.starts_with('0') && consists_of(text, "0123456789 ")));
}

bool is_result_line(std::string_view text) {
  text = trimmed(text);
  return text == result_text(std::vector<int>()) ||
         (text.starts_with("Player") && text.ends_with(" Won!"));
}

std::optional<int> seat_in(std::string_view word) {
  const auto number = parse_number<int>(word);
  return number > 0 ? std::optional{*number - 1} : std::nullopt;
}

bool is_position_line(const HistoryWords& words) {
  return words.size() > 4 && words[0] == "player" && seat_in(words[1]) && words[2] == "position";
}

/// Any action but a move. They are written as in a save.
std::optional<Action> other_action(const HistoryWords& words) {
  using enum Action::Kind;
  const int seat = words.size() > 1 ? seat_in(words[1]).value_or(0) : 0;
  const Bot bot = find_named(bots, words.back()).value_or(Bot{});
  if (words.size() > 1 && words[0] == "join" && seat_in(words[1])) return Action{join, seat};
  for (const Action& action : {Action{undo},
                               {redo},
                               {restart},
                               {hint, seat},
                               {hand_over, seat, {}, bot},
                               {take_back, seat},
                               {leave, seat},
                               {stop}}) {
    if (const std::string line = save_line(action); words_of(line) == words) return action;
  }
  return std::nullopt;
}

/// Reads the two lines that follow a position.
HistoryEntry read_move(const HistoryWords& position, LineReader& lines, Report& report) {
  HistoryEntry entry{{.player = seat_in(position[1]).value_or(0)}, ""};
  for (const std::string_view part : std::span(position).subspan(4)) entry.place += part;
  const auto heading = lines.next_filled();
  const auto word =
      heading && trimmed(heading->text).starts_with("move #") ? lines.next_filled() : std::nullopt;
  const auto direction = word ? parse_direction(trimmed(word->text)) : std::nullopt;
  if (!direction)
    report.fail({{{}, lines.line_number()}}, "the history has no move after this position");
  entry.action.direction = *direction;
  entry.line = lines.line_number();
  return entry;
}

}  // namespace

std::string history_opening(const Match& match) {
  return concat(has_large_board(match) ? board_text(match, Spacing::compact) + '\n' : "",
                match.over() ? result_text(match) + '\n' : "");
}

std::string history_entry(const Match& match, const Action& action) {
  if (action.kind != Action::Kind::move) return save_line(action) + '\n';
  return concat(
      match.tiles() == nullptr || has_large_board(match) ? "" : board_text(match, Spacing::compact),
      position_text(match, action.player), "\nmove #", match.player(action.player).moves + 1,
      ": ----------\n", direction_text(match.layout(), action.direction), "\n\n");
}

bool begins_history(LineReader& lines) {
  for (const Line& line : lines.peek(50)) {
    const HistoryWords words = words_of(line.text);
    if (other_action(words)) continue;
    const bool numbers_columns = words[0].starts_with('0') && consists_of(line.text, "0123456789 ");
    return numbers_columns || is_position_line(words) || is_result_line(line.text);
  }
  return false;
}

void read_history(LineReader& lines, Report& report,
                  const std::function<void(const HistoryEntry&)>& take) {
  bool tells_of_game = false;
  while (const auto line = lines.next_filled()) {
    if (is_board_line(line->text)) continue;
    const HistoryWords words = words_of(line->text);
    if (is_position_line(words)) {
      take(read_move(words, lines, report));
      tells_of_game = true;
    } else if (const auto action = other_action(words)) {
      take({*action, "", line->number});
    } else if (is_result_line(line->text)) {
      tells_of_game = true;
    } else {
      report.fail({*line}, "this is not a line of a history");
    }
  }
  if (!tells_of_game) report.fail({}, "this history has neither a move nor a result");
}

}  // namespace maze::detail
