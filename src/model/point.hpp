#pragma once

#include <cmath>

#include "maze/shape.hpp"

namespace maze::detail {

using Point = Shape::Point;

inline double length_of(Point vector) {
  return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

inline Point unit(Point vector) { return (1 / length_of(vector)) * vector; }

/// The vector turned a quarter clockwise.
inline Point across(Point vector) { return {-vector.y, vector.x}; }

inline Point midway(Point a, Point b) { return 0.5 * (a + b); }

/// One step in a direction.
inline Point step_of(Direction direction) {
  const Position step = Position{} + direction;
  return {static_cast<double>(step.column), static_cast<double>(step.row)};
}

/// The point half way along a side.
inline Point middle_of(const Shape::Side& side) {
  const Point chord = midway(side.from, side.to);
  return side.curved ? length_of(side.from) * unit(chord) : chord;
}

}  // namespace maze::detail
