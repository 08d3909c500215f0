#include "model/tiling.hpp"

namespace maze::detail {
namespace {

/// Rows of triangles that point up and down in turn. Moves along a row are called east and west,
/// so that four arrow keys are enough.
struct Triangles {
  static constexpr int half_base = 760;
  static constexpr int third_height = 439;

  static bool points_up(Position cell) { return (cell.row + cell.column) % 2 == 0; }

  static ShapeTiling::Around around(Position cell) {
    return {points_up(cell) ? ShapeTiling::nowhere : cell + Direction::north,
            cell + Direction::east,
            points_up(cell) ? cell + Direction::south : ShapeTiling::nowhere,
            cell + Direction::west,
            ShapeTiling::nowhere,
            ShapeTiling::nowhere,
            ShapeTiling::nowhere,
            ShapeTiling::nowhere};
  }

  /// A point that is some half bases right of a cell's axis, and some thirds below its top.
  static Point near(Position cell, int right, int down) {
    return from_thousandths(half_base * (std::int64_t{cell.column} + 1 + right),
                            third_height * (3 * std::int64_t{cell.row} + down));
  }

  static Point centre(Position cell) { return near(cell, 0, points_up(cell) ? 2 : 1); }

  static Shape::Side side(Position cell, Direction direction) {
    const bool up = points_up(cell);
    const Point tip = near(cell, 0, up ? 0 : 3);
    const Point after_tip = up ? near(cell, 1, 3) : near(cell, -1, 0);
    const Point before_tip = up ? near(cell, -1, 3) : near(cell, 1, 0);
    if (direction == Direction::north || direction == Direction::south)
      return {direction, after_tip, before_tip};
    return (direction == Direction::east) == up ? Shape::Side{direction, tip, after_tip}
                                                : Shape::Side{direction, before_tip, tip};
  }
};

}  // namespace

extern const ShapeTiling triangle_tiling{
    .name = "triangle",
    .around = Triangles::around,
    .centre = Triangles::centre,
    .side = Triangles::side,
    .pitch = {Triangles::half_base, 3 * Triangles::third_height},
    .period = {2, 2}};

}  // namespace maze::detail
