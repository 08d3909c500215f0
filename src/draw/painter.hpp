#pragma once

#include "draw/canvas.hpp"
#include "draw/scene.hpp"

namespace maze::detail {

/// Where tiles lie in a picture. Those on even rows and columns are `even` units wide, and the
/// others `odd`.
struct Metrics {
  int even;
  int odd;
  int margin;
  double emphasis = 1;  ///< Of the marks for starts and goals

  /// The usual proportions for a scene, with a cell of about `pitch` units.
  static Metrics of(const Scene& scene, int pitch);

  /// Where tile number `tile` of an axis begins.
  [[nodiscard]] std::int64_t begin(int tile) const {
    return margin + std::int64_t{tile / 2} * (even + odd) + tile % 2 * even;
  }
  [[nodiscard]] std::int64_t length(int tiles) const { return begin(tiles) + margin; }
  [[nodiscard]] Point extent(Size tiles) const {
    return {static_cast<double>(length(tiles.width)), static_cast<double>(length(tiles.height))};
  }
};

/// Paints a scene with its top left at the canvas's origin.
void paint(Canvas& canvas, const Scene& scene, Metrics metrics);

/// Paints a scene as large as fits in a box, but with cells of at most `largest_pitch`, centred.
/// Returns the part of the box that it takes.
Box paint_within(Canvas& canvas, const Scene& scene, Box box, double largest_pitch);

}  // namespace maze::detail
