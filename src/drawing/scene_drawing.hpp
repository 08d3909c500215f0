#pragma once

#include "drawing/projection.hpp"
#include "drawing/typesetter.hpp"

// Turns a scene into a `Drawing`. Only floors, routes and walls depend on the form of the maze.
namespace maze::detail {

void add_tiles(Drawing& drawing, const Projection& view);
void add_shape(Drawing& drawing, const Projection& view);

/// Snakes, ladders and passages that lead astray. They lie between the floor and thin walls.
void add_curves(Drawing& drawing, const Projection& view);
/// What lies over the walls: one-way arrows, starts, goals, the arrows at openings, and names.
void add_marks(Drawing& drawing, const Projection& view, Typesetter& typesetter);

inline Drawing drawing_of(const Projection& view, Typesetter& typesetter) {
  Drawing drawing{.extent = view.extent, .grid_text = view.grid_text()};
  (view.scene.shape() != nullptr ? add_shape : add_tiles)(drawing, view);
  add_marks(drawing, view, typesetter);
  return drawing;
}

}  // namespace maze::detail
