#pragma once

#include "maze/direction.hpp"

namespace maze::detail {

constexpr std::string_view screen_word(Direction direction) {
  return std::array<std::string_view, 8>{"up",       "right",      "down",      "left",
                                         "up-right", "down-right", "down-left", "up-left"}[index_of(
      direction)];
}

constexpr std::string_view compass_word(Direction direction) {
  return std::array<std::string_view,
                    8>{"north",     "east",      "south",     "west",
                       "northeast", "southeast", "southwest", "northwest"}[index_of(direction)];
}

/// A route with spaces between its moves, such as `E NE S`.
std::string spell_with_spaces(const Route& route);

}  // namespace maze::detail
