#include "model/tiling.hpp"

namespace maze::detail {
namespace {

struct Squares {
  static ShapeTiling::Around around(Position cell) {
    return {cell + Direction::north, cell + Direction::east, cell + Direction::south,
            cell + Direction::west,  ShapeTiling::nowhere,   ShapeTiling::nowhere,
            ShapeTiling::nowhere,    ShapeTiling::nowhere};
  }

  static Point centre(Position cell) { return {cell.column + 0.5, cell.row + 0.5}; }

  static Shape::Side side(Position cell, Direction direction) {
    const Point out = 0.5 * step_of(direction);
    return {direction, centre(cell) + out - across(out), centre(cell) + out + across(out)};
  }
};

}  // namespace

extern const ShapeTiling square_tiling{.name = "square",
                                       .around = Squares::around,
                                       .centre = Squares::centre,
                                       .side = Squares::side,
                                       .pitch = {1000, 1000},
                                       .weaves = true};

}  // namespace maze::detail
