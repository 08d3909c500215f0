#include <ostream>

#include "draw/drawers.hpp"
#include "draw/painter.hpp"
#include "draw/print.hpp"
#include "draw/shape_drawing.hpp"
#include "model/form.hpp"
#include "model/plan.hpp"
#include "png/png_decoder.hpp"

namespace maze {

using namespace detail;

namespace {

constexpr int svg_pitch = 32;
constexpr double largest_printed_cell = 80;

Drawing svg_drawing(const Scene& scene) {
  return drawing_of(scene, Metrics::of(scene, scene.labels.empty() ? svg_pitch : 72));
}

Drawing svg_drawing(const ShapeScene& scene) {
  Drawing drawing = drawing_of(scene, ShapeMetrics::of(scene, svg_pitch));
  if (scene.shape().place_count() > 20'000) drawing.round_off();
  return drawing;
}

void draw_svg(std::ostream& out, const AnyScene& scene, const Warn& warn) {
  const Drawing drawing = std::visit([](const auto& form) { return svg_drawing(form); }, scene);
  Painter painter = Painter::svg(out, drawing.extent);
  painter.paint(drawing);
  painter.finish(warn);
  if (const auto* tiles = std::get_if<Scene>(&scene); tiles != nullptr && !tiles->labels.empty())
    out << svg_grid_comment << rooms_chunk_text << " -->\n";
  if (const auto* shape = std::get_if<ShapeScene>(&scene); shape != nullptr && shape->woven)
    out << svg_grid_comment << weave_chunk_text << " -->\n";
}

void draw_pdf(std::ostream& out, const AnyScene& scene, const Warn& warn) {
  Drawing page{extent_of(Paper::a4)};
  if (const Point cells = cells_across(scene); 4 * cells.x > 5 * cells.y)
    std::swap(page.extent.x, page.extent.y);
  const Point room = page.extent - 2 * Point{usual_page_margin, usual_page_margin};
  const Print print = Print::within(scene, room, largest_printed_cell, 0);
  page.place(drawing_of(scene, print), 0.5 * page.extent);
  Painter painter = Painter::pdf(out, page.extent, "Maze");
  painter.paint(page);
  painter.finish(warn);
  if (!warn || print.corridor >= narrowest_corridor) return;
  warn({.severity = Severity::warning,
        .code = "narrow-corridors",
        .message = concat("on A4 the corridors are ", in_millimetres(print.corridor),
                          " wide, too narrow for a pencil"),
        .hint = "print it on larger paper"});
}

void require_vector_size(const AnyScene& scene) {
  // Cairo's coordinates end at 2^23.
  constexpr int longest_side = 100'000;
  const Point cells = cells_across(scene);
  const auto* tiles = std::get_if<Scene>(&scene);
  if (tiles == nullptr) {
    if (std::max(cells.x, cells.y) <= longest_side) return;
    throw Error(past_limit(longest_side, "cell") + " a side for SVG and PDF");
  }
  if (std::max(tiles->tiles.rows(), tiles->tiles.columns()) > longest_side)
    throw Error(past_limit(longest_side, "tile") + " a side for SVG and PDF", "draw it as a PNG");
  if (tiles->tiles.place_count() > 2 * limits::played_tiles)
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
  } else if (const AnyScene scene = scene_of(layout, options); format == PictureFormat::text) {
    std::visit([&](const auto& form) { draw_text(out, form, options.colour); }, scene);
  } else if (format == PictureFormat::png) {
    std::visit([&](const auto& form) { draw_png(out, form, options); }, scene);
  } else {
    require_vector_size(scene);
    (format == PictureFormat::svg ? draw_svg : draw_pdf)(out, scene, options.warn);
  }
  if (!out) throw Error("cannot write the picture: the output failed");
}

}  // namespace maze
