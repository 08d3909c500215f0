#pragma once

#include "maze/direction.hpp"

namespace maze::detail {

constexpr std::string_view screen_word(Direction direction) {
  return std::array<std::string_view, 4>{"up", "right", "down", "left"}[index_of(direction)];
}

constexpr std::string_view compass_word(Direction direction) {
  return std::array<std::string_view, 4>{"north", "east", "south", "west"}[index_of(direction)];
}

}  // namespace maze::detail
