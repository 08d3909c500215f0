#include "games/record/history_text.hpp"

#include <algorithm>
#include <utility>

#include "formats/common/fields.hpp"
#include "games/record/save.hpp"
#include "maze/text.hpp"
#include "maze/wording.hpp"

namespace maze::detail {
namespace {

using HistoryWords = std::vector<std::string_view>;

/// `0123`, or with spaces between the numbers.
bool numbers_columns(std::string_view text) {
  const HistoryWords words = words_of(text);
  if (words.size() == 1) return std::string_view("0123456789").starts_with(words[0]);
  std::size_t column = 0;
  return std::ranges::all_of(words, [&column](std::string_view word) {
    return parse_number<std::size_t>(word) == column++;
  });
}

bool is_board_row(std::string_view text, std::size_t row) {
  const std::string label = concat(row, ' ');
  text = trimmed(text);
  return text.starts_with(label) &&
         text.find_first_not_of("SXWEP ", label.size()) == std::string_view::npos;
}

bool is_result_line(std::string_view text) {
  std::vector<int> winners;
  for (const std::string_view word : Fields(text).items) {
    if (const auto number = parse_number<int>(word); number > 0) winners.push_back(*number - 1);
  }
  return trimmed(text) == result_text(winners);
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
  const auto direction = word ? parse_compass_point(trimmed(word->text)) : std::nullopt;
  if (!direction)
    report.fail({{{}, lines.line_number()}}, "no move follows this position",
                "what a race prints on the screen has no moves; its history, output.txt, has");
  entry.action.direction = *direction;
  entry.line = lines.line_number();
  return entry;
}

}  // namespace

std::string history_opening(const Match& match) {
  return concat(match.tiles() != nullptr && has_large_board(match)
                    ? board_text(match, Spacing::compact) + '\n'
                    : "",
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
  lines.look_ahead(2);
  const std::vector<Line> head = lines.peek(50);
  const auto first = std::ranges::find_if_not(
      head, [](const Line& line) { return other_action(words_of(line.text)).has_value(); });
  if (first == head.end()) return false;
  const bool is_board =
      first + 1 != head.end() && numbers_columns(first->text) && is_board_row(first[1].text, 0);
  return is_board || is_position_line(words_of(first->text)) || is_result_line(first->text);
}

void read_history(LineReader& lines, Report& report,
                  const std::function<void(const HistoryEntry&)>& take) {
  bool tells_of_game = false;
  bool follows_result = false;
  const auto hand_over = [&](HistoryEntry entry) {
    // Within one game, nothing but taking moves back can follow its end.
    const Action::Kind kind = entry.action.kind;
    entry.begins_another_game = std::exchange(follows_result, false) &&
                                kind != Action::Kind::undo && kind != Action::Kind::restart;
    take(entry);
  };
  std::optional<std::size_t> rows;  // of a board that is being read
  while (const auto line = lines.next_filled()) {
    if (rows && is_board_row(line->text, *rows)) {
      ++*rows;
      continue;
    }
    if (std::exchange(rows, std::nullopt) == 0U)
      report.fail({*line}, "a row of the board is missing");
    const HistoryWords words = words_of(line->text);
    if (numbers_columns(line->text)) {
      rows = 0;
    } else if (is_position_line(words)) {
      hand_over(read_move(words, lines, report));
      tells_of_game = true;
    } else if (const auto action = other_action(words)) {
      hand_over({*action, "", line->number});
    } else if (is_result_line(line->text)) {
      tells_of_game = follows_result = true;
    } else {
      report.fail({*line}, "this is not a line of a history");
    }
  }
  if (!tells_of_game) report.fail({}, "this history has neither a move nor a result");
}

}  // namespace maze::detail
