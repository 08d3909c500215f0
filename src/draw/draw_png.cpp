// Chooses the size of a PNG, and whether it is smooth or flat.
#include "base/text.hpp"
#include "draw/drawers.hpp"
#include "draw/painter.hpp"
#include "draw/shape_drawing.hpp"
#include "png/png_writer.hpp"

namespace maze::detail {
namespace {

/// A cell's size in pixels, and the side of the largest square picture that has cells so large.
constexpr std::array<std::pair<int, int>, 5> smooth_sizes{
    {{96, 1000}, {64, 1500}, {48, 2000}, {32, 2500}, {16, 3000}}};
constexpr int largest_side = 8200;

bool fits_square(Point extent, double side) {
  return extent.x * extent.y <= side * side && std::max(extent.x, extent.y) < 3.99 * side;
}

void draw_smooth_png(std::ostream& out, const Drawing& drawing, const std::string& grid_text,
                     const Warn& warn) {
  const Size size{static_cast<int>(drawing.extent.x), static_cast<int>(drawing.extent.y)};
  Painter painter = Painter::bitmap(size);
  painter.paint(drawing);
  painter.finish(warn);

  PngWriter writer(out, size, grid_text);
  std::vector<std::uint8_t> bytes;
  for (int y = 0; y < size.height; ++y) {
    bytes.clear();
    for (const std::uint32_t pixel : painter.row(y)) {
      for (const unsigned shift : {16U, 8U, 0U})
        bytes.push_back(static_cast<std::uint8_t>(pixel >> shift));
    }
    writer.write_row(bytes);
  }
  writer.finish();
}

std::string grid_text_of(const Scene& scene, Metrics metrics) {
  if (!scene.labels.empty()) return std::string(rooms_chunk_text);
  const auto [columns, rows] = scene.tiles.size();
  return concat(columns, ' ', rows, ' ', metrics.margin, ' ', metrics.margin, ' ', metrics.even,
                ' ', metrics.odd, ' ', metrics.length(columns), ' ', metrics.length(rows));
}

}  // namespace

void draw_png(std::ostream& out, const Scene& scene, const DrawOptions& options) {
  const bool labelled = !scene.labels.empty();
  for (const auto& [pitch, side] : smooth_sizes) {
    const Metrics metrics = Metrics::of(scene, labelled ? 3 * pitch / 2 : pitch);
    if (fits_square(metrics.extent(scene.tiles.size()), labelled ? 2 * side : side))
      return draw_smooth_png(out, drawing_of(scene, metrics), grid_text_of(scene, metrics),
                             options.warn);
  }
  if (!scene.curves.empty() || !scene.one_ways.empty())
    throw Error("there are too many rooms to show their jumps and one-way passages in a PNG",
                "draw them as an SVG");
  Metrics metrics = scene.style == WallStyle::walls ? Metrics{1, 3, 0} : Metrics{2, 2, 0};
  if (!fits_square(metrics.extent(scene.tiles.size()), largest_side)) metrics = {1, 1, 0};
  draw_flat_png(out, scene, metrics, grid_text_of(scene, metrics), options.progress);
}

void draw_png(std::ostream& out, const ShapeScene& scene, const DrawOptions& options) {
  std::vector sizes(smooth_sizes.begin(), smooth_sizes.end());
  sizes.insert(sizes.end(), {{12, 6000}, {8, largest_side}});
  for (const auto& [pitch, side] : sizes) {
    const ShapeMetrics metrics = ShapeMetrics::of(scene, pitch);
    if (fits_square(metrics.extent(scene), side))
      return draw_smooth_png(out, drawing_of(scene, metrics),
                             std::string(scene.woven ? weave_chunk_text : ""), options.warn);
  }
  throw Error(concat("the shape is past the limit of ", grouped(largest_side), " by ",
                     grouped(largest_side), " pixels for a PNG"),
              "draw it as an SVG");
}

}  // namespace maze::detail
