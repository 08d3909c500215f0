#include "model/tiling.hpp"

namespace maze::detail {
namespace {

/// Hexagons with flat tops. Odd columns hang half a cell lower.
struct Hexagons {
  static constexpr int half_side = 289;

  static ShapeTiling::Around around(Position cell) {
    const auto [row, column] = cell;
    const int lower = row + column % 2;  // the row of the lower neighbour in each next column
    return {{{row - 1, column},
             ShapeTiling::nowhere,
             {row + 1, column},
             ShapeTiling::nowhere,
             {lower - 1, column + 1},
             {lower, column + 1},
             {lower, column - 1},
             {lower - 1, column - 1}}};
  }

  /// A point that is some half sides right of a cell's centre, and some half heights below it.
  static Point near(Position cell, int right, int down) {
    return from_thousandths(half_side * (3 * std::int64_t{cell.column} + 2 + right),
                            500 * (2 * std::int64_t{cell.row} + cell.column % 2 + 1 + down));
  }

  static Point centre(Position cell) { return near(cell, 0, 0); }

  static Shape::Side side(Position cell, Direction direction) {
    const auto [down, right] = Position{} + direction;
    if (right == 0) return {direction, near(cell, down, down), near(cell, -down, down)};
    const Point tip = near(cell, 2 * right, 0);
    const Point shoulder = near(cell, right, down);
    return right == down ? Shape::Side{direction, tip, shoulder}
                         : Shape::Side{direction, shoulder, tip};
  }
};

}  // namespace

extern const ShapeTiling hex_tiling{.name = "hex",
                                    .around = Hexagons::around,
                                    .centre = Hexagons::centre,
                                    .side = Hexagons::side,
                                    .pitch = {3 * Hexagons::half_side, 1000},
                                    .period = {2, 1}};

}  // namespace maze::detail
