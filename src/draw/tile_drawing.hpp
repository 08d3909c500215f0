#pragma once

#include "draw/drawing.hpp"
#include "draw/scene.hpp"

namespace maze::detail {

/// Where tiles lie in a picture. Those on even rows and columns are `even` units wide, and the
/// others `odd`.
struct Metrics {
  int even;
  int odd;
  int margin;
  double arrow = 0;     ///< How far the arrow at an opening reaches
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

/// The size of a room's name, as a share of the room.
inline constexpr double label_share = 0.19;

Drawing drawing_of(const Scene& scene, Metrics metrics);

}  // namespace maze::detail
