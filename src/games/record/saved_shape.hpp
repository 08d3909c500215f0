#pragma once

#include <iosfwd>

#include "formats/common/line_reader.hpp"
#include "maze/layout.hpp"

// A shape in plain lines, as a save holds it. The first names the tiling.
// Each other is a cell, and for each passage its direction and where it leads: `0,0 SE 0,1 S 1,0`.
namespace maze::detail {

/// What a save calls this format.
inline constexpr std::string_view saved_shape_format = "shape";

void write_saved_shape(std::ostream& out, const Shape& shape);

/// The maze, without ends.
Layout read_saved_shape(LineReader& lines, Report& report);

}  // namespace maze::detail
