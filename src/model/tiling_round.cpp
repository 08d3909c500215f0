#include <bit>
#include <numbers>

#include "model/tiling.hpp"

namespace maze::detail {
namespace {

/// Rings around a centre at (0, 0). Ring `r` lies between the radii `r` and `r + 1`.
struct Rings {
  /// The number doubles wherever cells would grow over about 1.5 wide.
  static int length(int ring) {
    if (ring < 3) return ring == 0 ? 1 : 6 * ring;
    return 24 * static_cast<int>(std::bit_floor(static_cast<unsigned>(ring) / 3));
  }

  /// Each neighbour is at the compass point nearest to its bearing. Their bearings differ by at
  /// least an eighth of a turn, so no two share one.
  static ShapeTiling::Around around(Position cell) {
    const auto [ring, index] = cell;
    ShapeTiling::Around beside;
    beside.fill(ShapeTiling::nowhere);
    // Bearings are whole sixteenths of a turn, which are the same on every machine.
    const int count = length(std::max(ring, 1));
    const auto bearing_of = [count](int half_cells) {
      return static_cast<unsigned>(8 * half_cells) / static_cast<unsigned>(count);
    };
    const auto put = [&beside](unsigned bearing, Position neighbour) {
      beside[index_of(compass_points[(bearing + 1) / 2 % 8])] = neighbour;
    };
    if (ring == 0) {
      for (int outer = 0; outer < count; ++outer) put(bearing_of(2 * outer + 1), {1, outer});
      return beside;
    }
    put(bearing_of(2 * index + 2) + 4, {ring, index + 1 == count ? 0 : index + 1});
    put(bearing_of(2 * index) + 12, {ring, (index == 0 ? count : index) - 1});
    const unsigned out = bearing_of(2 * index + 1);
    if (length(ring + 1) == count) {
      put(out, {ring + 1, index});
    } else {
      put(out + 15, {ring + 1, 2 * index});
      put(out + 1, {ring + 1, 2 * index + 1});
    }
    if (ring == 1 || length(ring - 1) == count) {
      put(out + 8, {ring - 1, ring == 1 ? 0 : index});
    } else {
      put(out + (index % 2 == 0 ? 7 : 9), {ring - 1, index / 2});
    }
    return beside;
  }

  /// Bearings stay the same for a sixteenth of a turn.
  static int alike_until(Position cell, int count) {
    const auto [ring, index] = cell;
    if (index == 0 || length(ring - 1) != length(ring + 1)) return index + 1;
    return ((16 * index / count + 1) * count + 15) / 16 - 1;
  }

  /// The point at a radius that is `cells` cells of a ring clockwise from the top.
  static Point polar(double radius, int ring, double cells) {
    const double angle = 2 * std::numbers::pi * std::fmod(cells / length(ring), 1);
    return radius * Point{std::sin(angle), -std::cos(angle)};
  }

  static Point centre(Position cell) {
    return cell.row == 0 ? Point{} : polar(cell.row + 0.5, cell.row, cell.column + 0.5);
  }

  static Shape::Side side(Position cell, Direction direction) {
    const auto [ring, index] = cell;
    const auto [next_ring, next] = around(cell)[index_of(direction)];
    if (next_ring > ring)
      return {direction, polar(next_ring, next_ring, next), polar(next_ring, next_ring, next + 1),
              true};
    if (next_ring < ring)
      return {direction, polar(ring, ring, index + 1), polar(ring, ring, index), true};
    if (next == (index + 1) % length(ring))
      return {direction, polar(ring + 1, ring, next), polar(ring, ring, next)};
    return {direction, polar(ring, ring, index), polar(ring + 1, ring, index)};
  }
};

}  // namespace

extern const ShapeTiling round_tiling{.name = "round",
                                      .around = Rings::around,
                                      .centre = Rings::centre,
                                      .side = Rings::side,
                                      .ring_length = Rings::length,
                                      .alike_until = Rings::alike_until};

}  // namespace maze::detail
