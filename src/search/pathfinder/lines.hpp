// Exact lengths and straight lines on a map where every tile costs the same.
#pragma once

#include <numbers>

#include "search/pathfinder/terrain.hpp"

namespace maze::detail {

/// A length of a + b√2 as the whole number a * `straight_step` + b * `diagonal_step`. Their ratio
/// is a convergent of √2, so lengths compare exactly while b is less than `straight_step`, as it is
/// on the largest map. With four ways, a diagonal stands for two straight steps.
using Length = std::int64_t;
inline constexpr Length straight_step = 543'339'720;
inline constexpr Length diagonal_step = 768'398'401;
/// Longer than any route, and safe to add to itself.
inline constexpr Length infinite_length = Length{1} << 61U;

/// Recovers a and b. Modulo `straight_step`, a length is b * `diagonal_step`, and `diagonal_step`
/// is its own inverse.
constexpr PathLength in_steps(Length length) {
  static_assert(diagonal_step * diagonal_step % straight_step == 1);
  const Length diagonals = length % straight_step * diagonal_step % straight_step;
  const Length straights = (length - diagonals * diagonal_step) / straight_step;
  return {static_cast<double>(straights) + static_cast<double>(diagonals) * std::numbers::sqrt2,
          static_cast<std::size_t>(straights + diagonals)};
}

/// The length of a route with no wall in the way: the Manhattan or the octile distance.
inline Length free_length(Ways ways, Position a, Position b) {
  const int down = std::abs(a.row - b.row);
  const int across = std::abs(a.column - b.column);
  return std::max(down, across) * straight_step +
         std::min(down, across) *
             (ways == Ways::eight ? diagonal_step - straight_step : straight_step);
}

/// A move, as -1, 0 or 1 in each direction.
struct Heading {
  int down = 0;
  int across = 0;

  static Heading toward(Position from, Position to) {
    const auto sign = [](int number) {
      return static_cast<int>(number > 0) - static_cast<int>(number < 0);
    };
    return {sign(to.row - from.row), sign(to.column - from.column)};
  }
  [[nodiscard]] Position after(Position from, int steps = 1) const {
    return {from.row + down * steps, from.column + across * steps};
  }
  friend bool operator==(Heading, Heading) = default;
};

inline bool can_go_diagonally(const BitRows& open, Position from, Heading way) {
  return open[{from.row + way.down, from.column}] && open[{from.row, from.column + way.across}] &&
         open[way.after(from)];
}

/// Whether nothing blocks the line that goes diagonally as far as it can, and then straight.
bool is_line_free(const Terrain& terrain, Position from, Position to);

/// Adds the tiles after the last one, up to `to`. The line must be free from one end or the other.
void append_line(const Terrain& terrain, Position to, std::vector<Position>& tiles);

}  // namespace maze::detail
