#include "line/typed_words.hpp"

#include <istream>

#include "base/text.hpp"
#include "record/answer.hpp"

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

std::optional<Route> parse_route(std::string_view word) {
  if (word.size() < 2 || word.size() > most_moves) return std::nullopt;
  Route route;
  for (const char letter : word) {
    const std::size_t index = std::string_view("NESW").find(letter);
    if (index == std::string_view::npos) return std::nullopt;
    route.push_back(directions[index]);
  }
  return route;
}

}  // namespace maze::detail
