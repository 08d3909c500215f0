#pragma once

#include <iosfwd>

#include "draw/scene.hpp"

namespace maze::detail {

void draw_text(std::ostream& out, const Scene& scene, bool colour);

void draw_png(std::ostream& out, const Scene& scene, const Progress& progress);

void draw_dot(std::ostream& out, const Layout& layout, const DrawOptions& options);

}  // namespace maze::detail
