#pragma once

#include <optional>

#include "draw/drawing.hpp"
#include "maze/jump.hpp"

// The signs that every kind of maze is drawn with.
namespace maze::detail {

/// A dot on each start and a star on each goal, to suit cells that are `cell` wide.
void add_ends(Drawing& drawing, std::span<const Point> starts, std::span<const Point> goals,
              double cell);

/// An arrow outside a gap in the outer wall, which reaches `reach` from the middle of the gap along
/// the unit vector `outward`. It points in at an entrance, and out at an exit.
void add_opening_arrow(Drawing& drawing, Point gap, Point outward, double reach, bool is_entrance);

/// A triangle around `centre` that points along the unit vector `heading`.
void add_arrowhead(Drawing& drawing, Point centre, Point heading, double size, Colour colour);

/// A curved arrow between the centres of two rooms that are `cell` wide: rails and rungs for a
/// ladder, a wavy body for a snake, and dashes for a passage.
void add_curve(Drawing& drawing, Point from, Point to, std::optional<JumpKind> jump, double cell);

}  // namespace maze::detail
