#pragma once

#include <optional>

#include "draw/canvas.hpp"
#include "maze/jump.hpp"

namespace maze::detail {

/// A triangle around `centre` that points along the unit vector `heading`.
void paint_arrowhead(Canvas& canvas, Point centre, Point heading, double size, Colour colour);

/// A curved arrow between the centres of two rooms that are `cell` wide: rails and rungs for a
/// ladder, a wavy body for a snake, and dashes for a passage.
void paint_curve(Canvas& canvas, Point from, Point to, std::optional<JumpKind> jump, double cell);

}  // namespace maze::detail
