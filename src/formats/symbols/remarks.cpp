#include "formats/symbols/remarks.hpp"

#include <utility>

#include "formats/common/border_gaps.hpp"
#include "formats/symbols/tokens.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

/// The numbers that follow the word for one end.
struct StatedPlace {
  std::vector<int> bare;
  std::optional<int> row;
  std::optional<int> column;
  bool is_restated = false;  // with another row or column

  [[nodiscard]] bool is_stated() const { return bare.size() > 1 || row || column; }
  [[nodiscard]] bool is_several() const { return is_restated || bare.size() > 3; }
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
        if (axis != nullptr)
          is_restated |= std::exchange(*axis, number).value_or(*number) != number;
        if (axis == nullptr) numbers.push_back(*number);
        axis = nullptr;
      } else if (is_listed(word, "y row r")) {
        axis = &row;
      } else if (is_listed(word, "x col column c")) {
        axis = &column;
      } else if (is_letter(decode(word, 0).code) &&
                 !is_listed(
                     word,
                     "at is position pos point cell node location new int make pair make_pair")) {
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

StatedRoles Remarks::roles(const SymbolUse& use_of) const { return read_legend(lines_, use_of); }

std::vector<Role> Remarks::roles(const SymbolGrid& grid) const {
  const auto use_of = [&grid](std::string_view text) {
    const Symbol symbol = grid.table().find(text);
    if (symbol == no_symbol || grid.count(symbol) == 0) return Use::none;
    return could_be_mark(grid, symbol) && text != "0" ? Use::rare : Use::common;
  };
  std::vector<Role> by_symbol(grid.table().size());
  for (const auto& [text, role] : roles(use_of)) by_symbol[grid.table().find(text)] = role;
  return by_symbol;
}

bool Remarks::opens_outside() const {
  return std::ranges::any_of(lines_, [](const std::string& line) {
    std::string packed = folded(line);
    std::erase(packed, ' ');
    return packed.find("outside=open") != std::string::npos;
  });
}

void Remarks::take_ends(const ReadContext& in, Size size, const std::function<bool(Place)>& is_open,
                        Ends& ends) const {
  WantedEnds missing = in.wanted.missing_from(ends);
  if (!missing.any()) return;
  const auto [start, goal] = stated_places(lines_);
  missing.start = missing.start && start.is_stated();
  missing.goal = missing.goal && goal.is_stated();
  if (!missing.any()) return;

  const auto refuse = [&](std::string_view why) {
    if (missing.required)
      in.report.fail({}, concat("the ends that the file states ", why),
                     {"choose them, as row,column", {"from", "to"}});
  };
  if ((missing.start && start.is_several()) || (missing.goal && goal.is_several()))
    return refuse("are more than one start and one goal");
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
  if (readings.empty()) return refuse("are not open places, counted from 0");
  if (readings.front() != readings.back()) return refuse("could be row,column or x,y");
  ends = readings.front();
  note_ends("as the file states, ", missing, size, ends, in.report);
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
