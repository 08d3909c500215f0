#include "games/line/typed_words.hpp"

#include <istream>

#include "maze/answer.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "maze/wording.hpp"

namespace maze::detail {

std::optional<std::string> read_word(std::istream& in) {
  std::string word;
  for (char letter = 0; in.get(letter);) {
    const bool between = trimmed({&letter, 1}).empty() || letter == ',';
    if (between && !word.empty()) break;
    if (!between && word.size() <= most_moves) word += letter;
    if (word == "\xEF\xBB\xBF") word.clear();
  }
  return word.empty() ? std::nullopt : std::optional{word};
}

Route moves_in(const Layout& layout, std::string_view word) {
  if (const auto direction = parse_move(layout, folded(word))) return {*direction};
  if (layout.shape() != nullptr || word.size() > most_moves) return {};
  // Only capitals make a route: in small letters, `wes` could be a typo.
  Route route;
  for (const char letter : word) {
    const std::size_t index = std::string_view("NESW").find(letter);
    if (index == std::string_view::npos) return {};
    route.push_back(directions[index]);
  }
  return route;
}

}  // namespace maze::detail
