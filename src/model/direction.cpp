#include "maze/direction.hpp"

#include "model/direction_words.hpp"
#include "base/unicode.hpp"

namespace maze {

std::string_view name_of(Direction direction) {
  constexpr std::array<std::string_view, 4> names{"North", "East", "South", "West"};
  return names[index_of(direction)];
}

std::optional<Direction> parse_direction(std::string_view word) {
  const std::string lower = detail::folded(word);
  for (const Direction direction : directions) {
    for (const std::string_view name :
         {detail::screen_word(direction), detail::compass_word(direction)}) {
      if (lower == name || lower == name.substr(0, 1)) return direction;
    }
  }
  return std::nullopt;
}

std::string spell(const Route& route) {
  std::string letters;
  letters.reserve(route.size());
  for (const Direction direction : route) letters += letter_of(direction);
  return letters;
}

}  // namespace maze
