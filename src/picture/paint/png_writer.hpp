#pragma once

#include "maze/painter.hpp"

namespace maze::detail {

/// Writes a PNG a row at a time, with libpng. If the palette is empty, the rows have three bytes a
/// pixel. Throws an `Error` if the stream fails.
void write_png_rows(std::ostream& out, const Painter::IndexedImage& image, std::string grid_text);

}  // namespace maze::detail
