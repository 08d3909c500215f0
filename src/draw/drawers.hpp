#pragma once

#include <iosfwd>

#include "draw/scene.hpp"
#include "draw/shape_scene.hpp"
#include "draw/tile_drawing.hpp"

namespace maze::detail {

void draw_text(std::ostream& out, const Scene& scene, bool colour);
void draw_text(std::ostream& out, const ShapeScene& scene, bool colour);

void draw_png(std::ostream& out, const Scene& scene, const DrawOptions& options);
void draw_png(std::ostream& out, const ShapeScene& scene, const DrawOptions& options);

/// Each tile in one flat colour, so that only one row of pixels is ever in memory. `grid_text` goes
/// into the chunk that states the grid.
void draw_flat_png(std::ostream& out, const Scene& scene, Metrics metrics,
                   const std::string& grid_text, const Progress& progress);

void draw_dot(std::ostream& out, const Layout& layout, const DrawOptions& options);

}  // namespace maze::detail
