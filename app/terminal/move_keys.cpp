#include "terminal/move_keys.hpp"

#include <algorithm>

namespace maze::terminal {
namespace {

// These are in the order of `index_of`.
constexpr std::u32string_view pad_digits = U"86249317";
constexpr std::array pad_keys{keys::up,      keys::right,     keys::down, keys::left,
                              keys::page_up, keys::page_down, keys::end,  keys::home};

std::optional<Direction> direction_among(std::u32string_view choices, Key key) {
  const std::size_t index = choices.find(key);
  return index == std::u32string_view::npos ? std::nullopt
                                            : std::optional{static_cast<Direction>(index)};
}

}  // namespace

std::optional<Direction> direction_of(Key key) {
  if (key >= 0x80) return direction_among({pad_keys.data(), pad_keys.size()}, key);
  const auto digit = direction_among(pad_digits, key);
  return digit ? digit : parse_direction(std::string(1, static_cast<char>(key)));
}

std::optional<Direction> wasd_direction_of(Key key) { return direction_among(U"wdsa", key); }

std::vector<Direction> exits_toward(Direction direction, const std::vector<Direction>& exits) {
  if (is_diagonal(direction) || std::ranges::count(exits, direction) > 0) return {direction};
  const Position wanted = Position{} + direction;
  std::vector<Direction> near = exits;
  std::erase_if(near, [wanted](Direction exit) {
    const Position step = Position{} + exit;
    return step.row * wanted.row + step.column * wanted.column <= 0;
  });
  return near.empty() ? std::vector{direction} : near;
}

char digit_of(Direction direction) { return static_cast<char>(pad_digits[index_of(direction)]); }

}  // namespace maze::terminal
