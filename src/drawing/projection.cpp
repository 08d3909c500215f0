#include "drawing/projection.hpp"

#include <algorithm>

#include "formats/common/picture_kind.hpp"
#include "maze/text.hpp"

namespace maze::detail {

Metrics Metrics::of(const Scene& scene, int pitch) {
  if (scene.shape() != nullptr) {
    const double arrow = scene.openings.empty() ? 0 : 0.9 * pitch;
    return {1.0 * pitch, pitch / (scene.woven ? 12.0 : 8.0), arrow + pitch / 2.0, arrow};
  }
  // Named rooms have larger cells and thinner walls, to make space for their names.
  const bool named = !scene.labels.empty();
  const int arrow = scene.openings.empty() ? 0 : pitch * 3 / 4;
  if (scene.style == WallStyle::blocks) {
    const int tile = named ? pitch * 2 / 3 : pitch / 2;
    const int margin = arrow + (scene.needs_frame() ? 3 * tile / 2 : tile);
    return {2.0 * tile, 1.0 * tile, 1.0 * margin, 1.0 * arrow};
  }
  const int wall = std::max(2, pitch / (named ? 36 : 16) * 2);
  const int margin = arrow + pitch / 2;
  // A round end would leave a post of two pixels only grey.
  return {.pitch = 1.0 * pitch,
          .wall = 1.0 * wall,
          .margin = 1.0 * margin,
          .arrow = 1.0 * arrow,
          .square_ends = wall == 2};
}

Projection::Projection(const Scene& shown, Metrics sizes)
    : scene(shown), metrics(sizes), origin{sizes.margin, sizes.margin} {
  if (scene.shape() == nullptr) {
    extent = box({}, {scene.tiles().rows() - 1, scene.tiles().columns() - 1}).extent + 2 * origin;
    return;
  }
  const Point exact = metrics.pitch * scene.bounds().extent + 2 * origin;
  extent = {std::ceil(exact.x), std::ceil(exact.y)};
  origin = 0.5 * extent - metrics.pitch * scene.bounds().centre();
}

Point Projection::centre(Place place) const {
  if (const Shape* shape = scene.shape()) return at(shape->centre(place));
  const Position tile = scene.tiles().position(place);
  return box(tile, tile).centre();
}

Point Projection::doorway(Place place, Direction side) const {
  if (const Shape* shape = scene.shape()) return at(middle_of(side_of(*shape, place, side)));
  const double depth = metrics.wall / 2 + (scene.needs_frame() ? corridor() : 0);
  return centre(place) + depth * step_of(side);
}

Box Projection::box(Position first, Position last) const {
  const auto offset = [this](int tiles) {
    const int cells = tiles / 2;
    return cells * metrics.pitch + tiles % 2 * metrics.wall;
  };
  const Point corner{offset(first.column), offset(first.row)};
  return {origin + corner, Point{offset(last.column + 1), offset(last.row + 1)} - corner};
}

std::string Projection::grid_text(Point centre, Point page) const {
  if (!scene.labels.empty()) return std::string(rooms_chunk_text);
  if (scene.shape() != nullptr) return std::string(scene.woven ? weave_chunk_text : "");
  const Point corner = origin + centre - 0.5 * extent;
  // Lengths are whole numbers in any unit. A page has fractions of points, which add up over tiles.
  const double units = page == extent ? 1 : 1000;
  std::string text = concat(scene.tiles().columns(), ' ', scene.tiles().rows());
  for (const double length : {corner.x, corner.y, metrics.wall, corridor(), page.x, page.y})
    text += concat(' ', std::llround(units * length));
  return text;
}

}  // namespace maze::detail
