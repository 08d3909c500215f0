#include "draw/shape_scene.hpp"

#include <algorithm>

namespace maze::detail {
namespace {

/// A cell, and an index into its sides.
using CellSide = std::pair<Place, std::size_t>;

/// The topmost side of all, which cannot be that of a hole.
CellSide topmost_side(const Shape& shape) {
  CellSide topmost;
  double top = HUGE_VAL;
  for (Place cell = 0; cell < shape.place_count(); ++cell) {
    if (shape.centre(cell).y > top + 2) continue;
    const std::vector<Shape::Side> sides = shape.sides(cell);
    for (std::size_t i = 0; i < sides.size(); ++i) {
      if (sides[i].beside != no_place || middle_of(sides[i]).y >= top) continue;
      top = middle_of(sides[i]).y;
      topmost = {cell, i};
    }
  }
  return topmost;
}

/// Calls `visit(cell, side)` for each side of the outer rim, going round it clockwise.
void walk_rim(const Shape& shape, auto&& visit) {
  const CellSide first = topmost_side(shape);
  CellSide at = first;
  do {
    auto& [cell, index] = at;
    std::vector<Shape::Side> sides = shape.sides(cell);
    if (const Place next = sides[index].beside; next == no_place) {
      visit(cell, sides[index]);
    } else {
      sides = shape.sides(next);
      const auto leads_back = [from = cell](const Shape::Side& side) {
        return side.beside == from;
      };
      index = static_cast<std::size_t>(std::find_if(sides.begin(), sides.end(), leads_back) -
                                       sides.begin());
      cell = next;
    }
    index = (index + 1) % sides.size();
  } while (at != first);
}

}  // namespace

ShapeScene::ShapeScene(const Layout& maze, const DrawOptions& options)
    : layout(maze), overlay(maze, options), woven(shape().is_woven()) {
  if (options.style == WallStyle::blocks)
    throw Error("a shape is drawn with thin walls, not as whole tiles", "leave out the style",
                {"style"});
  const auto [least, most] = shape().bounds();
  bounds = {least, most - least};
  if (options.openings) add_openings();
}

void ShapeScene::add_openings() {
  walk_rim(shape(), [this](Place cell, const Shape::Side& side) {
    const bool is_start = std::binary_search(layout.starts().begin(), layout.starts().end(), cell);
    if (is_start == layout.is_goal(cell)) return;
    // The side that faces away from the maze has the most room for an arrow. Upright ones look
    // best.
    const Point away = unit(middle_of(side) - bounds.centre());
    const auto merit = [away](const Opening& opening) {
      const Point out = opening.outward();
      return away.x * out.x + away.y * out.y + 0.5 * std::pow(out.y, 8);
    };
    const Opening opening{side, is_start};
    Opening& best = openings.emplace(cell, opening).first->second;
    if (merit(opening) > merit(best)) best = opening;
  });
}

}  // namespace maze::detail
