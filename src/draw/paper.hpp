#pragma once

#include "draw/canvas.hpp"
#include "maze/image.hpp"

// Sizes on paper, in points.
namespace maze::detail {

inline constexpr double largest_printed_cell = 80;

constexpr Point extent_of(Paper paper) {
  return paper == Paper::a4 ? Point{595.28, 841.89} : Point{612, 792};
}

constexpr Box inside_margins(Point page) {
  constexpr double margin = 46;
  return {{margin, margin}, {page.x - 2 * margin, page.y - 2 * margin}};
}

}  // namespace maze::detail
