#include "cli/move_file.hpp"

#include <set>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/fields.hpp"
#include "formats/line_reader.hpp"
#include "record/wording.hpp"

namespace maze::cli {

using namespace detail;

namespace {

constexpr std::size_t most_moves = 20'000'000;

struct Move {
  Direction direction;
  Location location;
};

/// The moves of one start alone, or of all the players in turn.
struct Sequence {
  std::optional<Place> from;
  std::vector<Move> moves{};
};

class MoveReader {
 public:
  MoveReader(std::istream& in, const std::string& name, const Layout& layout)
      : report_(name), lines_(in, report_), layout_(layout) {}

  /// Unless `may_split`, words of many letters are only moves in turn, run together.
  std::vector<Sequence> read(bool may_split) {
    bool from_solve = false;
    while (const auto line = lines_.next_filled()) {
      const std::vector<std::string_view> words = words_of(line->text);
      if (trimmed(line->text).starts_with('{')) {
        for (const auto& [from, letters] : routes_in_json(line->text))
          add_letters(begin_route(*line, from), letters, {line->number, 1});
      } else if (words[0] == "From" && words.size() > 2) {
        from_solve = true;
        if (words[2] == "to") begin_route(*line, words[1]);
      } else if (!from_solve) {
        read_words(*line);
      } else if (words[0] == "Route:" && !routes_.empty()) {
        for (const std::string_view letters : std::span(words).subspan(1))
          add_letters(routes_.back(), letters, {line->number, spot_of(*line, letters).offset + 1});
      }
    }
    report_.throw_errors();
    if (!routes_.empty() || from_solve) return routes_;
    // One line of letters for each start, in order, unless the lines are more than the starts.
    if (!may_split || whole_routes_.size() != word_count_ || whole_routes_.empty() ||
        whole_routes_.size() > layout_.starts().size())
      return {in_turn_};
    for (std::size_t i = 0; i < whole_routes_.size(); ++i)
      whole_routes_[i].from = layout_.starts()[i];
    return whole_routes_;
  }

 private:
  Sequence& begin_route(const Line& line, std::string_view from) {
    const Place place = layout_.place(from);
    if (!std::binary_search(layout_.starts().begin(), layout_.starts().end(), place)) {
      report_.fail({line},
                   concat("this route begins at ", quote(from), ", which is no start of the maze"),
                   "give the same --from as to solve");
    }
    if (!routed_.insert(place).second)
      report_.fail({line}, concat("this is a second route from ", quote(from)));
    return routes_.emplace_back(Sequence{place});
  }

  void add(Sequence& sequence, Direction direction, Location location) {
    if (++move_count_ > 2 * most_moves)
      report_.fail({{{}, location.line}}, "past the limit of " + counted(most_moves, "move"));
    sequence.moves.push_back({direction, location});
  }

  void add_letters(Sequence& sequence, std::string_view letters, Location first) {
    for (std::size_t i = 0; i < letters.size(); ++i) {
      const auto direction = parse_direction(letters.substr(i, 1));
      if (!direction)
        report_.fail({{{}, first.line}}, concat(quote(letters.substr(i, 1)), " is not a move"));
      add(sequence, *direction, {first.line, first.column + i});
    }
  }

  void read_words(const Line& line) {
    const Fields fields(line.text);
    std::vector<std::size_t> offsets;
    offsets.reserve(fields.items.size());
    for (const std::string_view word : fields.items) offsets.push_back(spot_of(line, word).offset);
    const std::vector<std::size_t> columns = columns_of(line.text, std::move(offsets));
    for (std::size_t i = 0; i < columns.size(); ++i, ++word_count_) {
      const std::string_view word = fields.items[i];
      const std::string lower = folded(word);
      if (const auto direction = parse_direction(word)) {
        for (std::size_t left = std::exchange(repeats_, 1); left > 0; --left)
          add(in_turn_, *direction, {line.number, columns[i]});
      } else if (const auto count = parse_number<std::size_t>(word);
                 count && i + 1 < columns.size() && parse_direction(fields.items[i + 1])) {
        repeats_ = *count;  // as in "3 East"
      } else if (lower.find_first_not_of("nesw") == std::string::npos ||
                 lower.find_first_not_of("udlr") == std::string::npos) {
        add_letters(in_turn_, word, {line.number, columns[i]});
        add_letters(whole_routes_.emplace_back(), word, {line.number, columns[i]});
      } else {
        report_.error(
            spot_of(line, word), concat(quote(word), " is not a move"),
            "moves are up, down, left, right, north, south, west, east or their first letters");
      }
    }
  }

  Report report_;
  LineReader lines_;
  const Layout& layout_;
  std::vector<Sequence> routes_;
  std::vector<Sequence> whole_routes_;
  std::set<Place> routed_;
  Sequence in_turn_;
  std::size_t repeats_ = 1;  // of the next move
  std::size_t word_count_ = 0;
  std::size_t move_count_ = 0;
};

/// The first move that cannot be made, if there is one.
std::optional<Diagnostic> play(Match& match, const std::vector<Move>& moves,
                               const std::string& name, std::optional<int> walker = {}) {
  for (const Move& move : moves) {
    const int player = walker.value_or(match.turn());
    const Outcome outcome = match.move(player, move.direction);
    if (outcome == Outcome::moved) continue;
    const std::string ended = match.over()
                                  ? "the game is over already"
                                  : concat("the player ", status_text(match.player(player).status));
    const std::string why =
        outcome != Outcome::blocked
            ? ended
            : concat(match.player_count() > 1 ? concat("player ", player + 1, ' ') : "the player ",
                     "cannot go ", name_of(move.direction), " from ",
                     match.layout().name(match.player(player).place), ": ",
                     obstacle_text(match, player, move.direction));
    return Diagnostic{Severity::error, "illegal-move", name, move.location,
                      concat("move ", match.steps().size() + 1, " is illegal: ", why)};
  }
  return std::nullopt;
}

}  // namespace

Verdict verdict_of(const Match& match) {
  Verdict verdict{match.winners(), match.players(), {}};
  for (const Player& player : match.players())
    verdict.shortest.push_back(match.distance_from(player.start));
  return verdict;
}

Verdict verify_moves(std::istream& in, const std::string& name, const Layout& layout,
                     const Rules& rules) {
  const std::vector<Sequence> sequences = MoveReader(in, name, layout).read(rules.players == 0);
  if (sequences.size() == 1 && !sequences[0].from) {
    Match match(layout, rules);
    const auto illegal = play(match, sequences[0].moves, name);
    Verdict verdict = verdict_of(match);
    verdict.illegal = illegal;
    return verdict;
  }

  Match match(layout, {.live = true});  // so that each player can walk alone
  Verdict verdict = verdict_of(match);
  verdict.winners.clear();
  verdict.routes = sequences.size();
  for (const Sequence& route : sequences) {
    const auto& starts = layout.starts();
    const auto seat = static_cast<int>(std::lower_bound(starts.begin(), starts.end(), route.from) -
                                       starts.begin());
    match.restart();
    // With one start on a goal a match is over at once, and the others need their own.
    std::optional<Match> alone;
    if (match.over())
      alone.emplace(layout.with_ends({{starts[static_cast<std::size_t>(seat)]}, layout.goals()}));
    verdict.illegal =
        alone ? play(*alone, route.moves, name, 0) : play(match, route.moves, name, seat);
    const Player& walker = verdict.players[static_cast<std::size_t>(seat)] =
        alone ? alone->player(0) : match.player(seat);
    if (walker.status == PlayerStatus::arrived) verdict.winners.push_back(seat);
    if (verdict.illegal) break;
  }
  return verdict;
}

}  // namespace maze::cli
