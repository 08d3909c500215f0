#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <limits>
#include <vector>

#include "maze/direction.hpp"

namespace maze {

/// A tile or a room, as its index in reading order.
using Place = std::uint32_t;

/// Stands where there is no place: behind a wall, or at the end of a missing link.
inline constexpr Place no_place = std::numeric_limits<Place>::max();

/// A row and a column, counted from 0 at the top left. Positions compare in reading order, and can
/// be the keys of a hash table.
struct Position {
  int row = 0;
  int column = 0;

  friend constexpr auto operator<=>(Position, Position) = default;
};

/// Prints `row,column`.
std::ostream& operator<<(std::ostream& out, Position position);

/// The position one step away. It may lie outside the maze.
constexpr Position operator+(Position from, Direction direction) {
  constexpr std::array rows{-1, 0, 1, 0, -1, 1, 1, -1};
  constexpr std::array columns{0, 1, 0, -1, 1, 1, -1, -1};
  return {from.row + rows[index_of(direction)], from.column + columns[index_of(direction)]};
}

constexpr Position& operator+=(Position& position, Direction direction) {
  return position = position + direction;
}

/// A width and a height.
struct Size {
  int width = 0;
  int height = 0;

  friend constexpr bool operator==(Size, Size) = default;
};

/// Where players begin and where they win.
struct Ends {
  std::vector<Place> starts;
  std::vector<Place> goals;

  friend bool operator==(const Ends&, const Ends&) = default;
};

}  // namespace maze

template <>
struct std::hash<maze::Position> {
  std::size_t operator()(maze::Position at) const noexcept {
    // An odd factor far above any width keeps the rows apart, also in 32 bits.
    return static_cast<std::size_t>(at.row) * 0x9E3779B1U + static_cast<std::size_t>(at.column);
  }
};
