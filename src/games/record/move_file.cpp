#include "games/record/move_file.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "formats/common/fields.hpp"
#include "formats/common/readers.hpp"
#include "formats/json/solved_routes.hpp"
#include "games/record/save.hpp"
#include "maze/geometry.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "maze/wording.hpp"
#include "model/form.hpp"

namespace maze::detail {
namespace {

/// A word of a line, and where it stands.
struct PlacedWord {
  std::string_view text;
  Location location;
};

std::vector<PlacedWord> placed(const Line& line, const std::vector<std::string_view>& words) {
  std::vector<std::size_t> offsets;
  offsets.reserve(words.size());
  for (const std::string_view word : words) offsets.push_back(spot_of(line, word).offset);
  const std::vector<std::size_t> columns = columns_of(line.text, std::move(offsets));
  std::vector<PlacedWord> all;
  all.reserve(words.size());
  for (std::size_t i = 0; i < words.size(); ++i)
    all.push_back({words[i], {line.number, columns[i]}});
  return all;
}

bool is_run_of_letters(std::string_view word) {
  const std::string lower = folded(word);
  return lower.find_first_not_of("nesw") == std::string::npos ||
         lower.find_first_not_of("udlr") == std::string::npos;
}

bool is_move_word(std::string_view word) {
  return parse_compass_point(word) || is_run_of_letters(word);
}

class MoveReader {
 public:
  MoveReader(std::istream& in, const std::string& name, const Layout& layout,
             const AnswerOptions& options)
      : report_(name), lines_(in, report_), layout_(layout), options_(options) {}

  MoveFile read() {
    lines_.look_ahead(2);
    if (trimmed(lines_.window()).starts_with(save_magic))
      report_.fail({}, "this is a saved game, which holds its own maze",
                   {"replay it alone", {"replay"}});
    if (!is_runners_output()) skip_titles();
    const std::vector<Line> head = lines_.peek(1);
    if (head.empty()) return read_words();
    if (begins_history(lines_)) return read_entries();
    const std::string_view first = trimmed(head[0].text);
    if (first.starts_with('{')) return read_json();
    if (first.starts_with("From ")) return read_solutions();
    if (is_runners_output()) return read_runners_output();
    if (first.starts_with("Rooms:") || lists_places(first)) return read_place_list();
    return read_words();
  }

 private:
  /// Several words, of which none could be part of an answer: a student's name, say.
  [[nodiscard]] bool is_title(std::string_view line) const {
    const std::vector<std::string_view> words = Fields(line).items;
    const auto is_telling = [this](std::string_view word) {
      return is_move_word(word) || word == "From" || word.starts_with('{') || is_place_name(word);
    };
    return words.size() > 1 && std::ranges::none_of(words, is_telling) &&
           line.find_first_not_of("0123456789,;() \t") != std::string_view::npos;
  }

  void skip_titles() {
    for (std::size_t skipped = 0; skipped < most_titles; ++skipped) {
      if (lines_.peek(2).size() < 2 || begins_history(lines_) || !is_title(lines_.peek(1)[0].text))
        break;
      note_title(report_, lines_.next_filled().value());
    }
    for (const Diagnostic& note : report_.take()) {
      if (options_.warn) options_.warn(note);
    }
  }

  [[nodiscard]] bool is_place_name(std::string_view word) const {
    return parse_position(word) || (layout_.graph() != nullptr && layout_.graph()->find(word));
  }

  std::vector<HistoryEntry> read_entries() {
    std::vector<HistoryEntry> entries;
    read_history(lines_, report_, [&](const HistoryEntry& entry) {
      if (entry.begins_another_game)
        report_.fail({{{}, entry.line}}, "this move belongs to a second game",
                     "cut the file down to the game in this maze");
      count_moves(1, entry.line);
      entries.push_back(entry);
    });
    return entries;
  }

  std::vector<Walk> read_json() {
    const Location start{lines_.peek(1)[0].number, 1};
    std::string text;
    while (const auto line = lines_.next_filled()) {
      text += concat(line->text, '\n');
      if (text.size() > 8 * most_moves) count_moves(most_moves + 1, line->number);
    }
    std::vector<SpeltRoute> routes;
    try {
      routes = routes_in_json(text);
    } catch (const Error& error) {
      report_.fail({{{}, start.line}}, error.cause().message);
    }
    for (const auto& [from, letters] : routes)
      add_letters(begin_walk({from, start}).moves, {letters, start});
    return std::move(walks_);
  }

  /// The plain output of `solve`.
  std::vector<Walk> read_solutions() {
    while (const auto line = lines_.next_filled()) {
      const std::vector<PlacedWord> words = placed(*line, words_of(line->text));
      if (words.size() > 2 && words[0].text == "From" && words[2].text == "to")
        begin_walk(words[1]);
      if (words[0].text != "Route:" || walks_.empty()) continue;
      for (const PlacedWord& letters : std::span(words).subspan(1))
        add_letters(walks_.back().moves, letters);
    }
    return std::move(walks_);
  }

  [[nodiscard]] bool is_runners_output() const {
    const std::string_view text = lines_.window();
    return text.find(visited_label) != std::string_view::npos ||
           text.find(runner_welcome) != std::string_view::npos;
  }

  /// The rooms that the player visited, out of all that the runner prints.
  std::vector<Walk> read_runners_output() {
    while (const auto line = lines_.next_filled()) {
      if (line->text.find(": Congratulations!") != std::string_view::npos)
        report_.fail({*line},
                     "several people played this game, and only the winner's rooms are listed",
                     {"check the history of the game instead", {"history"}});
      const std::size_t label = line->text.find(visited_label);
      if (label == std::string_view::npos) continue;
      add_places(*line, line->text.substr(label + visited_label.size()));
      return read_place_list();  // which may have been wrapped
    }
    report_.fail({}, "this game did not reach the goal, so it lists no rooms");
  }

  /// The names in some text. A comma is part of `row,column`, and otherwise only separates.
  [[nodiscard]] std::vector<std::string_view> names_in(std::string_view text) const {
    const bool has_names = form_of(layout_) == MazeForm::rooms && !layout_.graph()->cells();
    std::vector<std::string_view> names = has_names ? Fields(text).items : words_of(text);
    for (std::string_view& name : names) name = name.substr(0, name.find_last_not_of(",;") + 1);
    std::erase_if(names, [](std::string_view name) {
      return name.empty() || name == "->" || name == "→" || name == "Rooms:";
    });
    return names;
  }

  /// Where a line could be moves or rooms, as with rooms named `N` and `E`, it is moves.
  [[nodiscard]] bool lists_places(std::string_view line) const {
    const std::vector<std::string_view> names = names_in(line);
    const bool counts_moves =
        names.size() > 1 && parse_number<int>(names[0]) && is_move_word(names[1]);
    if (counts_moves || std::ranges::all_of(names, is_move_word)) return false;
    return is_place_name(names[0]);
  }

  std::vector<Walk> read_place_list() {
    while (const auto line = lines_.next_filled()) {
      if (trimmed(line->text).starts_with(shortest_label)) break;
      add_places(*line, line->text);
    }
    return std::move(walks_);
  }

  void add_places(const Line& line, std::string_view text) {
    for (const PlacedWord& name : placed(line, names_in(text))) {
      count_moves(1, line.number);
      if (walks_.empty()) {
        begin_walk(name);
      } else {
        walks_.back().places.push_back({std::string(name.text), name.location});
      }
    }
  }

  MoveFile read_words() {
    MoveRuns in_turn;
    std::vector<std::size_t> route_ends;  // in `in_turn`, for each word of several letters
    std::size_t word_count = 0;
    while (const auto line = lines_.next_filled()) {
      const std::vector<PlacedWord> words = placed(*line, Fields(line->text).items);
      word_count += words.size();
      for (auto word = words.begin(); word != words.end(); ++word) {
        const auto count = parse_number<std::size_t>(word->text);  // as in "3 East"
        if (count && word + 1 != words.end() && parse_move(layout_, word[1].text)) ++word;
        if (const auto direction = parse_move(layout_, word->text)) {
          count_moves(count.value_or(1), line->number);
          in_turn.push_back(
              {word->location, static_cast<std::uint32_t>(count.value_or(1)), *direction});
        } else if (layout_.shape() == nullptr && is_run_of_letters(word->text)) {
          add_letters(in_turn, *word);
          route_ends.push_back(in_turn.size());
        } else {
          report_.error(
              spot_of(*line, word->text), concat(quote(word->text), " is not a move"),
              "moves are up, down, left, right, north, south, west, east or their first letters");
        }
      }
    }
    report_.throw_errors();
    // One word of letters for each start, in order, unless the words are more than the starts.
    if (options_.rules.players != 0 || route_ends.size() != word_count || route_ends.empty() ||
        route_ends.size() > layout_.starts().size())
      return in_turn;
    for (std::size_t begin = 0; const std::size_t end : route_ends) {
      const auto route = std::span(in_turn).first(end).subspan(std::exchange(begin, end));
      walks_.push_back({layout_.starts()[walks_.size()], {route.begin(), route.end()}});
    }
    return std::move(walks_);
  }

  Walk& begin_walk(const PlacedWord& from) {
    const Spot spot{{{}, from.location.line}};
    const Place place = layout_.place(from.text);
    if (!std::ranges::binary_search(layout_.starts(), place)) {
      report_.fail(
          spot,
          concat("this route begins at ", quote(from.text), ", which is no start of the maze"),
          {"if it should be, choose it", {concat("from=", from.text)}});
    }
    if (!walked_.insert(place).second)
      report_.fail(spot, concat("this is a second route from ", quote(from.text)));
    return walks_.emplace_back(Walk{place});
  }

  void count_moves(std::size_t more, std::size_t line) {
    if (more > most_moves - move_count_)
      report_.fail({{{}, line}}, "past the limit of " + counted(most_moves, "move"));
    move_count_ += more;
  }

  /// A route as `solve` spells it for a shape, where a word is always one move.
  void add_words(MoveRuns& moves, const PlacedWord& route) {
    const auto [line, column] = route.location;
    for (const std::string_view word : words_of(route.text)) {
      const auto direction = parse_compass_point(word);
      if (!direction) report_.fail({{{}, line}}, concat(quote(word), " is not a move"));
      count_moves(1, line);
      moves.push_back({{line, column + static_cast<std::size_t>(word.data() - route.text.data())},
                       1,
                       *direction});
    }
  }

  void add_letters(MoveRuns& moves, const PlacedWord& word) {
    if (layout_.shape() != nullptr) return add_words(moves, word);
    const auto [line, column] = word.location;
    count_moves(word.text.size(), line);
    for (std::size_t at = 0; at < word.text.size();) {
      const std::string_view letter = word.text.substr(at, 1);
      const auto direction = parse_direction(letter);
      if (!direction) report_.fail({{{}, line}}, concat(quote(letter), " is not a move"));
      const std::size_t end = std::min(word.text.find_first_not_of(letter, at), word.text.size());
      moves.push_back(
          {{line, column + at}, static_cast<std::uint32_t>(end - at), *direction, true});
      at = end;
    }
  }

  Report report_;
  LineReader lines_;
  const Layout& layout_;
  const AnswerOptions& options_;
  std::vector<Walk> walks_;
  std::set<Place> walked_;
  std::size_t move_count_ = 0;
};

}  // namespace

MoveFile read_move_file(std::istream& in, const std::string& name, const Layout& layout,
                        const AnswerOptions& options) {
  return MoveReader(in, name, layout, options).read();
}

}  // namespace maze::detail
