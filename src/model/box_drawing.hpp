#pragma once

#include "maze/direction.hpp"

namespace maze::detail {

/// The box-drawing character for a post, given in which directions a wall leaves it.
std::string_view post_between(auto&& has_wall) {
  constexpr std::array<std::string_view, 16> posts{"·", "╵", "╶", "└", "╷", "│", "┌", "├",
                                                   "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  std::size_t walls = 0;
  for (const Direction direction : directions)
    walls |= has_wall(direction) ? std::size_t{1} << index_of(direction) : 0;
  return posts[walls];
}

}  // namespace maze::detail
