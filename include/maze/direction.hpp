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

/// Every direction, clockwise from north.
inline constexpr std::array directions{Direction::north, Direction::east, Direction::south,
                                       Direction::west};

/// The moves that lead from one place to another.
using Route = std::vector<Direction>;

/// 0 for north, 1 for east, 2 for south and 3 for west.
constexpr std::size_t index_of(Direction direction) { return static_cast<std::size_t>(direction); }

/// The way back.
constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(index_of(direction) ^ 2U);
}

/// `N`, `E`, `S` or `W`.
constexpr char letter_of(Direction direction) { return "NESW"[index_of(direction)]; }

/// `North`, `East`, `South` or `West`.
std::string_view name_of(Direction direction);

/// Reads `up`, `north`, `u`, `n` and their like, in any letter case.
std::optional<Direction> parse_direction(std::string_view word);

/// A route as letters, such as `EEES`.
std::string spell(const Route& route);

}  // namespace maze
