#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maze {

/// The four ways to move. The numbers are those of `Node::attachNewNode`.
enum class Direction : std::uint8_t { north, east, south, west };

/// The four directions, clockwise from north.
inline constexpr std::array directions{Direction::north, Direction::east, Direction::south,
                                       Direction::west};

// The diagonals, which only shapes have. They are not enumerators, so that a `switch` over the four
// stays complete.
inline constexpr Direction north_east{4};
inline constexpr Direction south_east{5};
inline constexpr Direction south_west{6};
inline constexpr Direction north_west{7};

/// The four directions and the diagonals, clockwise from north.
inline constexpr std::array compass_points{Direction::north, north_east,       Direction::east,
                                           south_east,       Direction::south, south_west,
                                           Direction::west,  north_west};

/// The moves that lead from one place to another.
using Route = std::vector<Direction>;

/// 0 for north, 1 for east, 2 for south and 3 for west; 4 to 7 for the diagonals.
constexpr std::size_t index_of(Direction direction) { return static_cast<std::size_t>(direction); }

constexpr bool is_diagonal(Direction direction) { return index_of(direction) >= directions.size(); }

/// The way back, except in a round shape.
constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(index_of(direction) ^ 2U);
}

/// `N`, `E`, `S` or `W`. A diagonal has no one letter, and gives `?`.
constexpr char letter_of(Direction direction) { return "NESW????"[index_of(direction)]; }

/// `N`, `NE`, `E` and so on.
std::string_view letters_of(Direction direction);

/// `North`, `Northeast`, `East` and so on.
std::string_view name_of(Direction direction);

/// Reads `up`, `north`, `u`, `n` and their like, in any letter case.
std::optional<Direction> parse_direction(std::string_view word);

/// The same, and also the diagonals: `ne`, `northeast`, `north-east`, `up-right`, `ur` and so on.
std::optional<Direction> parse_compass_point(std::string_view word);

/// A route as letters, such as `EEES`; with a diagonal in it, as `E NE S`. See `Layout::spell`.
std::string spell(const Route& route);

}  // namespace maze
