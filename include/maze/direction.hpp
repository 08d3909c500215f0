#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maze {

/// The ways to move. The numbers of the first four are those of `Node::attachNewNode`. Only shapes
/// and a `Pathfinder` have the diagonals.
enum class Direction : std::uint8_t {
  north,
  east,
  south,
  west,
  north_east,
  south_east,
  south_west,
  north_west
};

/// The four directions, clockwise from north.
inline constexpr std::array directions{Direction::north, Direction::east, Direction::south,
                                       Direction::west};

/// The four directions and the diagonals, clockwise from north.
inline constexpr std::array compass_points{
    Direction::north, Direction::north_east, Direction::east, Direction::south_east,
    Direction::south, Direction::south_west, Direction::west, Direction::north_west};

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
