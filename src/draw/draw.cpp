#include <ostream>

#include "draw/drawers.hpp"
#include "draw/painter.hpp"
#include "draw/paper.hpp"
#include "model/form.hpp"
#include "model/plan.hpp"

namespace maze {

using namespace detail;

namespace {

void draw_svg(std::ostream& out, const Scene& scene) {
  const Metrics metrics = Metrics::of(scene, scene.labels.empty() ? 32 : 72);
  const Point extent = metrics.extent(scene.tiles.size());
  Canvas canvas = Canvas::svg(out, extent);
  canvas.add_box({{}, extent});
  canvas.fill(palette::paper);
  paint(canvas, scene, metrics);
  canvas.finish();
}

void draw_pdf(std::ostream& out, const Scene& scene) {
  Point page = extent_of(Paper::a4);
  if (4 * std::int64_t{scene.tiles.columns()} > 5 * std::int64_t{scene.tiles.rows()})
    std::swap(page.x, page.y);
  Canvas canvas = Canvas::pdf(out, page, "Maze");
  paint_within(canvas, scene, inside_margins(page), largest_printed_cell);
  canvas.finish();
}

void require_vector_size(const Scene& scene) {
  // Cairo's coordinates end at 2^23.
  constexpr int longest_side = 100'000;
  if (std::max(scene.tiles.rows(), scene.tiles.columns()) > longest_side)
    throw Error(past_limit(longest_side, "tile") + " a side for SVG and PDF", "draw it as a PNG");
  if (scene.tiles.place_count() > 2 * limits::played_tiles)
    throw Error(past_limit(2 * limits::played_tiles, "tile") + " for SVG and PDF",
                "draw it as a PNG");
}

}  // namespace

std::string_view name_of(WallStyle style) { return style == WallStyle::walls ? "walls" : "blocks"; }

std::string_view name_of(PictureFormat format) {
  return std::array<std::string_view, 5>{"text", "svg", "png", "pdf",
                                         "dot"}[static_cast<std::size_t>(format)];
}

bool fits_grid(const Layout& layout) { return Plan::of(layout).has_value(); }

void draw(std::ostream& out, const Layout& layout, PictureFormat format,
          const DrawOptions& options) {
  if (format == PictureFormat::dot) {
    draw_dot(out, layout, options);
  } else if (const Scene scene(layout, options); format == PictureFormat::text) {
    draw_text(out, scene, options.colour);
  } else if (format == PictureFormat::png) {
    draw_png(out, scene, options.progress);
  } else {
    require_vector_size(scene);
    format == PictureFormat::svg ? draw_svg(out, scene) : draw_pdf(out, scene);
  }
  if (!out) throw Error("cannot write the picture: the output failed");
}

}  // namespace maze
