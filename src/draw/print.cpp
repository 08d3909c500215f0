#include "draw/print.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "draw/shape_drawing.hpp"
#include "draw/tile_drawing.hpp"

namespace maze::detail {
namespace {

/// Tiles are drawn with cells of this many units, and then scaled.
constexpr int fine_pitch = 192;
/// Small mazes have wide cells, but their walls should not grow as heavy.
constexpr double thickest_wall = 3;

/// Which ways the arrows at the openings point.
std::vector<Point> arrows_of(const AnyScene& scene) {
  std::vector<Point> headings;
  if (const auto* shape = std::get_if<ShapeScene>(&scene)) {
    for (const auto& [cell, opening] : shape->openings) headings.push_back(opening.outward());
  } else {
    for (const auto& opening : std::get<Scene>(scene).openings)
      headings.push_back(step_of(opening.outward));
  }
  return headings;
}

/// In small print, the marks spill over their cells so that they can be found.
double emphasis_of(const Print& print) { return std::clamp(11 / print.pitch, 1.0, 2.4); }

}  // namespace

std::string in_millimetres(double points) {
  const int tenths = std::max(0, static_cast<int>(10 * points / points_per_mm));
  return concat(tenths / 10, '.', tenths % 10, " mm");
}

AnyScene scene_of(const Layout& layout, const DrawOptions& options) {
  if (layout.shape() != nullptr) return ShapeScene(layout, options);
  return Scene(layout, options);
}

Point cells_across(const AnyScene& scene) {
  if (const auto* shape = std::get_if<ShapeScene>(&scene)) return shape->bounds.extent;
  const auto& tiles = std::get<Scene>(scene);
  const int extra = tiles.style == WallStyle::walls ? -1 : tiles.needs_frame() ? 2 : 0;
  return {(tiles.tiles.columns() + extra) / 2.0, (tiles.tiles.rows() + extra) / 2.0};
}

Print Print::within(const AnyScene& scene, Point room, double largest_cell, double thinnest_wall) {
  const auto* shape = std::get_if<ShapeScene>(&scene);
  const auto* tiles = std::get_if<Scene>(&scene);
  const bool blocks = tiles != nullptr && tiles->style == WallStyle::blocks;
  const Point cells = cells_across(scene);
  const auto pitch_within = [&](Point inner) {
    return std::min({inner.x / cells.x, inner.y / cells.y, largest_cell});
  };
  const double rough = pitch_within(room);
  const double usual_wall = shape != nullptr
                                ? ShapeMetrics::of(*shape, rough).wall
                                : rough * Metrics::of(*tiles, fine_pitch).even / fine_pitch;

  Print print{};
  print.wall = blocks ? 0 : std::max(thinnest_wall, std::min(usual_wall, thickest_wall));
  print.arrow = std::clamp(0.05 * std::min(room.x, room.y), 12.0, 24.0);
  Point around;
  for (const Point heading : arrows_of(scene))
    around = {std::max(around.x, std::abs(heading.x)), std::max(around.y, std::abs(heading.y))};
  around = 2 * print.arrow * around + Point{print.wall, print.wall};
  print.pitch = pitch_within(room - around);
  print.extent = print.pitch * cells + around;
  if (blocks) print.wall = print.pitch / 2;
  print.corridor = (shape != nullptr ? shape->corridor_share() : 1) * print.pitch - print.wall;
  if (tiles != nullptr && !tiles->labels.empty()) print.lettering = label_share * print.corridor;
  return print;
}

Drawing drawing_of(const AnyScene& scene, const Print& print) {
  if (const auto* shape = std::get_if<ShapeScene>(&scene))
    return drawing_of(*shape, {print.pitch, print.wall, 0, print.arrow, emphasis_of(print)});
  const double scale = print.pitch / fine_pitch;
  const int wall = std::max(1, static_cast<int>(std::lround(print.wall / scale)));
  Drawing drawing = drawing_of(std::get<Scene>(scene), {wall, fine_pitch - wall, 0,
                                                        print.arrow / scale, emphasis_of(print)});
  drawing.scale(scale);
  return drawing;
}

}  // namespace maze::detail
