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

 private:
  [[nodiscard]] std::string word_at(std::size_t at) const {
    return at < tokens_.size() && !tokens_[at].quoted ? folded(tokens_[at].text) : "";
  }
  [[nodiscard]] Role role_at(std::size_t at) const {
    const Role role = role_named(word_at(at));
    std::size_t first = at;  // as in `not a wall` and `non-walkable`
    if (first > 1 && is_listed(word_at(first - 1), "a an the -")) --first;
    if (first == 0 || !is_listed(word_at(first - 1), "no not non")) return role;
    if (role == Role::wall) return Role::open;
    return role == Role::open ? Role::wall : Role::unknown;
  }
  [[nodiscard]] bool is_link(std::size_t at) const {
    return is_listed(
               word_at(at),
               "= : - > – — → ( is are for as the an s means mean marks mark denotes denote "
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

void read_legend_line(std::string_view line, const SymbolUse& use_of, StatedRoles& roles) {
  LegendLine(line, use_of).read(roles);
}

}  // namespace maze::detail
