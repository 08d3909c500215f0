#include "drawing/print_size.hpp"

#include <algorithm>

#include "maze/text.hpp"

namespace maze::detail {

std::string in_millimetres(double points) {
  const int tenths = std::max(0, static_cast<int>(10 * points / points_per_mm));
  return concat(tenths / 10, '.', tenths % 10, " mm");
}

PrintSize PrintSize::within(const Scene& scene, Point space, double largest_cell,
                            double thinnest_wall) {
  // Small mazes have wide cells, but their walls should not grow as heavy.
  constexpr double thickest_wall = 3;
  // `Metrics::of` rounds to whole pixels, so the proportion of a wall is taken from a large cell.
  constexpr int large_pitch = 192;
  const bool blocks = scene.style == WallStyle::blocks;
  const Point cells = scene.bounds().extent;
  const auto pitch_within = [&](Point inner) {
    return std::min({inner.x / cells.x, inner.y / cells.y, largest_cell});
  };
  const double usual_wall =
      pitch_within(space) * Metrics::of(scene, large_pitch).wall / large_pitch;

  Metrics metrics{};
  metrics.wall = blocks ? 0 : std::max(thinnest_wall, std::min(usual_wall, thickest_wall));
  // Arrows go by the page and not by the cells, so that they can be found beside any maze.
  metrics.arrow = std::clamp(0.05 * std::min(space.x, space.y), 12.0, 24.0);
  Point reach;
  for (const auto& [place, opening] : scene.openings) {
    const Point heading = scene.outward(place, opening);
    reach = {std::max(reach.x, std::abs(heading.x)), std::max(reach.y, std::abs(heading.y))};
  }
  metrics.pitch =
      pitch_within(space - (2 * metrics.arrow * reach + Point{metrics.wall, metrics.wall}));
  if (blocks) metrics.wall = metrics.pitch / 2;
  // In cells under 11 pt, the marks spill over so that they can be found.
  metrics.mark_scale = std::clamp(11 / metrics.pitch, 1.0, 2.4);
  const double corridor = Projection(scene, metrics).corridor();
  return {metrics, corridor,
          scene.labels.empty() ? std::nullopt : std::optional(label_share * corridor)};
}

}  // namespace maze::detail
