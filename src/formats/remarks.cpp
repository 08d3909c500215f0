#include "formats/remarks.hpp"

#include "base/unicode.hpp"
#include "formats/border_gaps.hpp"
#include "formats/spacing.hpp"

namespace maze::detail {
namespace {

/// A word, a number or a single symbol of a remark.
struct Token {
  std::string_view text;
  bool quoted = false;
};

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

/// The length of the word that begins the text. A capital after a small letter begins another.
std::size_t word_length(std::string_view text) {
  std::size_t end = 0;
  for (bool small = false; end < text.size() && is_letter(decode(text, end).code);) {
    if (small && text[end] >= 'A' && text[end] <= 'Z') break;
    small = text[end] >= 'a' && text[end] <= 'z';
    end += decode(text, end).bytes;
  }
  return end;
}

std::vector<Token> tokens_of(std::string_view line) {
  std::vector<Token> tokens;
  for (bool spaced = true; !line.empty();) {
    std::size_t length = std::max(first_symbol(line).size(), word_length(line));
    const bool is_quote = line[0] == '"' || line[0] == '\'' || line[0] == '`';
    const std::size_t inner = is_quote && line.size() > 2 ? first_symbol(line.substr(1)).size() : 0;
    const bool blank = is_blank(decode(line, 0).code);
    if (inner > 0 && line.substr(inner + 1).starts_with(line[0])) {
      tokens.push_back({line.substr(1, inner), true});
      length = inner + 2;
    } else if (!is_quote && !blank) {
      if (is_digit_at(line, 0) || (spaced && line[0] == '-' && is_digit_at(line, 1))) {
        while (is_digit_at(line, length)) ++length;
      }
      tokens.push_back({line.substr(0, length)});
    }
    spaced = blank || line[0] == '=' || line[0] == ':';
    line.remove_prefix(length);
  }
  return tokens;
}

/// Reads `SYMBOL is ROLE` and `ROLE is SYMBOL`, from left to right.
class LegendLine {
 public:
  LegendLine(std::string_view line, const SymbolGrid& grid)
      : tokens_(tokens_of(line)), grid_(grid) {}

  void read(std::vector<Role>& roles) const {
    std::vector<std::pair<Symbol, Role>> pairs;
    bool linked = false;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      const bool role_first = role_at(at) != Role::unknown;
      std::size_t other = at + 1;
      // In `wall: -` the dash is the symbol, and in `wall - #` it is not.
      const auto is_last_symbol = [&] {
        return role_first && symbol_at(other) != no_symbol && other > at + 1 &&
               symbol_at(other + 1) == no_symbol;
      };
      while (is_link(other) && !is_last_symbol()) ++other;
      const Symbol symbol = symbol_at(role_first ? other : at);
      const Role role = role_at(role_first ? at : other);
      if (symbol == no_symbol || role == Role::unknown) continue;
      // `# Walls` is a heading, and `start = 1, 2` a place.
      if (at == 0 && other == 1 && tokens_[0].text == "#" && symbol_at(2) != no_symbol) continue;
      if (at == 0 && other == 1 && tokens_[0].text == "#" && is_link(2)) continue;
      if (role_first && role >= Role::start && is_place_at(other)) continue;
      if (role >= Role::start &&
          (!could_be_mark(grid_, symbol) || grid_.table().text(symbol) == "0"))
        continue;
      pairs.emplace_back(symbol, role);
      linked = linked || other > at + 1 || tokens_.size() <= 4;
      at = other;
    }
    if (!linked && pairs.size() < 2) return;
    for (const auto& [symbol, role] : pairs) {
      if (roles[symbol] == Role::unknown) roles[symbol] = role;
    }
  }

 private:
  [[nodiscard]] std::string word_at(std::size_t at) const {
    return at < tokens_.size() && !tokens_[at].quoted ? folded(tokens_[at].text) : "";
  }
  [[nodiscard]] Role role_at(std::size_t at) const { return role_named(word_at(at)); }
  [[nodiscard]] bool is_link(std::size_t at) const {
    return is_listed(word_at(at),
                     "= : - > – — → ( is are for as the an s means mean marks mark denotes denote "
                     "represents represent represented indicates indicate stands by") ||
           (at < tokens_.size() && tokens_[at].text == "a" && role_at(at + 1) != Role::unknown);
  }
  [[nodiscard]] Symbol symbol_at(std::size_t at) const {
    if (at >= tokens_.size()) return no_symbol;
    const Symbol symbol = grid_.table().find(tokens_[at].text);
    return symbol != no_symbol && grid_.count(symbol) > 0 ? symbol : no_symbol;
  }
  [[nodiscard]] bool is_place_at(std::size_t at) const {
    const std::size_t next = word_at(at + 1) == "," ? at + 2 : at + 1;
    return is_digit_at(word_at(at), 0) && is_digit_at(word_at(next), 0);
  }

  std::vector<Token> tokens_;
  const SymbolGrid& grid_;
};

/// The numbers that follow the word for one end.
struct StatedPlace {
  std::vector<int> bare;
  std::optional<int> row;
  std::optional<int> column;

  [[nodiscard]] bool is_stated() const { return bare.size() > 1 || row || column; }
  [[nodiscard]] std::optional<Position> read(bool x_first) const {
    if (row && column && bare.empty()) return Position{*row, *column};
    if (row || column || bare.size() != 2) return std::nullopt;
    return x_first ? Position{bare[1], bare[0]} : Position{bare[0], bare[1]};
  }

  /// Takes the numbers up to the first word that has nothing to do with a place.
  void add(std::span<const Token> tokens) {
    std::vector<int> numbers;
    std::optional<int>* axis = nullptr;
    for (const Token& token : tokens) {
      const std::string word = folded(token.text);
      if (const auto number = parse_number<int>(word)) {
        if (axis != nullptr) *axis = number;
        if (axis == nullptr) numbers.push_back(*number);
        axis = nullptr;
      } else if (is_listed(word, "y row r")) {
        axis = &row;
      } else if (is_listed(word, "x col column c")) {
        axis = &column;
      } else if (is_letter(decode(word, 0).code) &&
                 !is_listed(word, "at is position pos point cell node location new int")) {
        break;
      }
    }
    if (numbers.size() > 1 && numbers != bare)
      bare.insert(bare.end(), numbers.begin(), numbers.end());
  }
};

std::array<StatedPlace, 2> stated_places(const std::vector<std::string>& lines) {
  std::array<StatedPlace, 2> places;
  for (const std::string& line : lines) {
    const std::vector<Token> tokens = tokens_of(line);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (const Role role = role_named(tokens[at].text); role >= Role::start)
        places[role == Role::start ? 0 : 1].add(std::span(tokens).subspan(at + 1));
    }
  }
  return places;
}

}  // namespace

void Remarks::add(std::string_view line) {
  if (lines_.size() < most_remarks) lines_.emplace_back(first_characters(line, 500));
}

void Remarks::add_numbers(std::string_view line) {
  for (const Token& token : tokens_of(first_characters(line, 100))) {
    if (const auto number = parse_number<int>(token.text)) numbers_.push_back(*number);
  }
}

std::vector<Role> Remarks::roles(const SymbolGrid& grid) const {
  std::vector<Role> roles(grid.table().size());
  for (const std::string& line : lines_) LegendLine(line, grid).read(roles);
  return roles;
}

void Remarks::take_ends(const Reading& reading, Size size,
                        const std::function<bool(Place)>& is_open, Ends& ends) const {
  WantedEnds missing = reading.wanted.missing_from(ends);
  if (!missing.any()) return;
  const auto [start, goal] = stated_places(lines_);
  missing.start = missing.start && start.is_stated();
  missing.goal = missing.goal && goal.is_stated();
  if (!missing.any()) return;

  std::vector<Ends> readings;
  for (const bool x_first : {false, true}) {
    const auto take = [&](const StatedPlace& stated, std::vector<Place>& places) {
      const auto at = stated.read(x_first);
      if (at && contains(size, *at) && is_open(place_in(size, *at))) places = {place_in(size, *at)};
      return !places.empty();
    };
    Ends taken = ends;
    if ((!missing.start || take(start, taken.starts)) && (!missing.goal || take(goal, taken.goals)))
      readings.push_back(std::move(taken));
  }
  if (readings.empty() || readings.front() != readings.back()) {
    if (!missing.required) return;
    reading.report.fail({},
                        readings.empty()
                            ? "the ends that the file states are not open places, counted from 0"
                            : "the ends that the file states could be row,column or x,y",
                        {"choose them, as row,column", {"from", "to"}});
  }
  ends = readings.front();
  note_ends("as the file states, ", missing, size, ends, reading.report);
}

bool Remarks::may_name_other_ends(Position start, Position goal) const {
  if (numbers_.size() < 4 || numbers_.size() > 8) return false;
  const auto has = [this](Position at) {
    for (std::size_t i = 0; i + 1 < numbers_.size(); ++i) {
      for (const int base : {0, 1}) {
        const Position pair{numbers_[i] - base, numbers_[i + 1] - base};
        if (pair == at || pair == Position{at.column, at.row}) return true;
      }
    }
    return false;
  };
  return !has(start) || !has(goal);
}

}  // namespace maze::detail
