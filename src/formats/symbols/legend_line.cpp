#include "formats/symbols/legend_line.hpp"

#include <algorithm>

#include "formats/symbols/tokens.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

class LegendLine {
 public:
  LegendLine(std::string_view line, const SymbolUse& use_of)
      : tokens_(tokens_of(line)), use_of_(use_of) {}

  void read(StatedRoles& roles) const {
    StatedRoles found;
    bool linked = false;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      const bool role_first = role_at(at) != Role::unknown;
      const std::size_t other = past_links(at, role_first);
      const std::size_t symbol = role_first ? other : at;
      const Role role = role_at(role_first ? at : other);
      if (!is_symbol(symbol) || role == Role::unknown || is_prose(at, other)) continue;
      // `start = 1, 2` is a place.
      if (role >= Role::start && ((role_first && is_place_at(other)) || !could_be_end(symbol)))
        continue;
      found.emplace(tokens_[symbol].text, role);
      linked = linked || other > at + 1 || tokens_.size() <= 4;
      at = other;
    }
    if (linked || found.size() > 1) roles.merge(found);
  }

  /// Adds the symbols that are explained in unknown words, as in `0 = seinä, 1 = polku`. A colon or
  /// a dash also stands in titles, so it takes two such pairs.
  void find_unclear(StatedRoles& roles, std::vector<std::string>& loosely_linked) const {
    const auto is_unknown_word = [this](std::size_t at) {
      // A letter or two is rather a damaged tile.
      return at < tokens_.size() && is_word(at) && tokens_[at].text.size() > 2 && !is_symbol(at) &&
             !is_link(at) && role_at(at) == Role::unknown && !is_decoration(word_at(at));
    };
    bool in_list = false;
    for (std::size_t at = 0; at + 1 < tokens_.size(); ++at) {
      const bool is_linked = is_listed(word_at(at + 1), "= : - – — →");
      const std::size_t other = at + (is_linked ? 2 : 1);
      const bool begins_item =
          at == 0 || (is_linked ? in_list || !is_word(at - 1) : word_at(at - 1) == ",");
      const bool symbol_first = is_symbol(at) && is_unknown_word(other) && begins_item;
      const bool word_first =
          is_linked && is_unknown_word(at) && is_symbol(other) && !is_place_at(other) &&
          !is_listed(word_at(at), "rows columns cols width height size seed level maze id n m");
      if (!symbol_first && !word_first) continue;
      in_list = true;
      const std::string symbol(tokens_[symbol_first ? at : other].text);
      if (word_at(at + 1) == "=" && (symbol_first || tokens_.size() == 3))
        roles.emplace(symbol, Role::unclear);
      loosely_linked.push_back(symbol);
      at = other;
    }
  }

 private:
  [[nodiscard]] bool has_word(std::string_view words) const {
    return std::ranges::any_of(
        tokens_, [words](const Token& token) { return is_listed(folded(token.text), words); });
  }

  [[nodiscard]] bool is_word(std::size_t at) const {
    return !tokens_[at].quoted && is_letter(decode(tokens_[at].text, 0).code);
  }

  [[nodiscard]] std::string word_at(std::size_t at) const {
    return at < tokens_.size() && !tokens_[at].quoted ? folded(tokens_[at].text) : "";
  }
  [[nodiscard]] Role role_at(std::size_t at) const {
    Role role = role_named(word_at(at));
    if (is_listed(word_at(at), "from to") && has_word("from") && has_word("to"))
      role = word_at(at) == "from" ? Role::start : Role::goal;
    // In Spanish it is the exit of a building, and the start of a race.
    if (word_at(at) == "salida" && has_word("entrada inicio") != has_word("meta llegada"))
      role = has_word("entrada inicio") ? Role::goal : Role::start;
    std::size_t first = at;  // as in `not a wall` and `non-walkable`
    if (first > 1 && is_listed(word_at(first - 1), "a an the -")) --first;
    if (first == 0 || !is_listed(word_at(first - 1), "no not non")) return role;
    if (role == Role::wall) return Role::open;
    return role == Role::open ? Role::wall : Role::unknown;
  }
  [[nodiscard]] bool is_link(std::size_t at) const {
    if (at < tokens_.size() && tokens_[at].text == "S") return false;  // unlike the s of `0s`
    return is_listed(
               word_at(at),
               "= : - > – — → ( is are at for as the an s means mean marks mark denotes denote "
               "represents represent represented indicates indicate stands by cell no not non") ||
           (at < tokens_.size() && tokens_[at].text == "a" && role_at(at + 1) != Role::unknown);
  }
  [[nodiscard]] bool is_symbol(std::size_t at) const {
    return at < tokens_.size() && use_of_(tokens_[at].text) != Use::none;
  }
  [[nodiscard]] bool is_place_at(std::size_t at) const {
    const std::size_t next = word_at(at + 1) == "," ? at + 2 : at + 1;
    return is_digit_at(word_at(at), 0) && is_digit_at(word_at(next), 0);
  }

  /// In `start: 2`, a common symbol is rather a row's number, unless the line is a whole legend.
  [[nodiscard]] bool could_be_end(std::size_t at) const {
    const std::string_view symbol = tokens_[at].text;
    const auto names_wall = [](const Token& token) { return role_named(token.text) == Role::wall; };
    return use_of_(symbol) == Use::rare ||
           (symbol != "0" && symbol != "1" && std::ranges::any_of(tokens_, names_wall));
  }

  /// The token that the one at `at` is linked to.
  [[nodiscard]] std::size_t past_links(std::size_t at, bool role_first) const {
    std::size_t other = at + 1;
    // In `wall: -` the dash is the symbol, and in `wall - #` it is not.
    const auto is_last_symbol = [&] {
      return role_first && is_symbol(other) && other > at + 1 && !is_symbol(other + 1);
    };
    while (is_link(other) && !is_last_symbol()) ++other;
    return other;
  }

  /// Whether what seems a pair begins a heading, as in `# Walls: 1` or `A ghost story`.
  [[nodiscard]] bool is_prose(std::size_t at, std::size_t other) const {
    if (at != 0 || other != 1 || tokens_.size() < 3) return false;
    if (tokens_[0].text == "#") return is_symbol(2) || is_link(2);
    return word_at(0) == "a" && !is_symbol(2) && is_letter(decode(tokens_[2].text, 0).code);
  }

  std::vector<Token> tokens_;
  const SymbolUse& use_of_;
};

}  // namespace

StatedRoles read_legend(const std::vector<std::string>& lines, const SymbolUse& use_of) {
  StatedRoles roles;
  StatedRoles unclear;
  std::vector<std::string> loosely_linked;
  for (const std::string& text : lines) {
    const LegendLine line(text, use_of);
    line.read(roles);
    line.find_unclear(unclear, loosely_linked);
  }
  roles.merge(unclear);
  if (loosely_linked.size() > 1) {
    for (const std::string& symbol : loosely_linked) roles.emplace(symbol, Role::unclear);
  }
  return roles;
}

}  // namespace maze::detail
