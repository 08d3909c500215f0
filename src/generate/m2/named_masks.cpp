// The built-in masks, in integer arithmetic so that an ID gives the same maze everywhere.
#include "generate/m2/mask.hpp"

namespace maze::detail::m2 {
namespace {

bool in_circle(Position pixel, Position centre, int radius) {
  const int down = pixel.row - centre.row;
  const int right = pixel.column - centre.column;
  return down * down + right * right <= radius * radius;
}

/// Counts the edges that cross the row to the right of the pixel.
bool in_polygon(Position pixel, std::span<const Position> corners) {
  bool inside = false;
  Position last = corners.back();
  for (const Position next : corners) {
    const auto [top, bottom] = last.row < next.row ? std::pair{last, next} : std::pair{next, last};
    if (top.row <= pixel.row && pixel.row < bottom.row &&
        (pixel.column - top.column) * (bottom.row - top.row) <
            (bottom.column - top.column) * (pixel.row - top.row))
      inside = !inside;
    last = next;
  }
  return inside;
}

/// The pixel in the right half, with its column counted from the middle of 2,001.
Position folded_over(Position pixel) { return {pixel.row, std::abs(pixel.column - 1000)}; }

bool in_heart(Position pixel) {
  constexpr std::array<Position, 4> point{{{400, -1}, {868, 875}, {1800, 20}, {1800, -1}}};
  return in_circle(folded_over(pixel), {515, 500}, 515) || in_polygon(folded_over(pixel), point);
}

/// Plumper than a pentagram, so that its arms have room for turns.
bool in_star(Position pixel) {
  constexpr std::array<Position, 8> half{
      {{0, -1}, {0, 0}, {643, 297}, {727, 1000}, {1207, 480}, {1902, 618}, {1555, 0}, {1555, -1}}};
  return in_polygon(folded_over(pixel), half);
}

bool in_disc(Position pixel) { return in_circle(pixel, {1000, 1000}, 1000); }

bool in_diamond(Position pixel) {
  return std::abs(pixel.row - 1000) + folded_over(pixel).column <= 1000;
}

}  // namespace

std::span<const Mask> named_masks() {
  static const std::array<Mask, 4> all{{{"heart", {2001, 1801}, in_heart, 300},
                                        {"star", {2001, 1903}, in_star, 240},
                                        {"circle", {2001, 2001}, in_disc, 410},
                                        {"diamond", {2001, 2001}, in_diamond, 410}}};
  return all;
}

}  // namespace maze::detail::m2
