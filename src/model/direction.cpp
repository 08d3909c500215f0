#include "maze/direction.hpp"

#include <algorithm>

#include "maze/place.hpp"
#include "maze/text.hpp"
#include "model/direction_words.hpp"

namespace maze {

std::string_view name_of(Direction direction) {
  constexpr std::array<std::string_view, 8> names{
      "North", "East", "South", "West", "Northeast", "Southeast", "Southwest", "Northwest"};
  return names[index_of(direction)];
}

std::string_view letters_of(Direction direction) {
  constexpr std::array<std::string_view, 8> letters{"N", "E", "S", "W", "NE", "SE", "SW", "NW"};
  return letters[index_of(direction)];
}

std::optional<Direction> parse_direction(std::string_view word) {
  const std::string lower = ascii_lower(word);
  for (const Direction direction : directions) {
    for (const std::string_view name :
         {detail::screen_word(direction), detail::compass_word(direction)}) {
      if (lower == name || lower == name.substr(0, 1)) return direction;
    }
  }
  return std::nullopt;
}

std::optional<Direction> parse_compass_point(std::string_view word) {
  if (const auto direction = parse_direction(word)) return direction;
  // A diagonal is north or south, perhaps a hyphen, and then east or west.
  constexpr std::size_t longest_half = 5;
  for (std::size_t split = 1; split < word.size() && split <= longest_half; ++split) {
    const auto first = parse_direction(word.substr(0, split));
    const auto second = parse_direction(word.substr(word[split] == '-' ? split + 1 : split));
    if (!first || !second || (first != Direction::north && first != Direction::south)) continue;
    for (const Direction diagonal : {Direction::north_east, Direction::south_east,
                                     Direction::south_west, Direction::north_west}) {
      if (Position{} + diagonal == Position{} + *first + *second) return diagonal;
    }
  }
  return std::nullopt;
}

std::string detail::spell_with_spaces(const Route& route) {
  std::string words;
  for (const Direction direction : route)
    words.append(words.empty() ? "" : " ") += letters_of(direction);
  return words;
}

std::string spell(const Route& route) {
  if (std::any_of(route.begin(), route.end(), is_diagonal)) return detail::spell_with_spaces(route);
  std::string letters;
  letters.reserve(route.size());
  for (const Direction direction : route) letters += letter_of(direction);
  return letters;
}

}  // namespace maze
