// Chooses the size of a PNG. Most are smooth: a painter renders their `Drawing`. Tiles that are too
// many for that get one flat colour each, so that only one row of pixels is ever in memory.
#include <algorithm>

#include "base/bits.hpp"
#include "drawing/palette.hpp"
#include "drawing/scene_drawing.hpp"
#include "drawing/writers.hpp"
#include "maze/text.hpp"

namespace maze::detail {
namespace {

/// A bitmap with sides of this many pixels takes 270 MB.
constexpr int largest_png_side = 8200;

/// A cell's size in pixels, and the side of the largest square picture that has cells so large.
constexpr std::array<std::pair<int, int>, 7> smooth_sizes{{{96, 1000},
                                                           {64, 1500},
                                                           {48, 2000},
                                                           {32, 2500},
                                                           {16, 3000},
                                                           {12, 6000},
                                                           {8, largest_png_side}}};
/// In smaller cells, flat tiles are as clear as smooth ones, and far quicker to make.
constexpr int smallest_smooth_tiles = 16;

/// A long picture may be almost four times as long, which keeps it within Cairo's 32,767 pixels.
bool fits_square(Point extent, double side) {
  return extent.x * extent.y <= side * side && std::max(extent.x, extent.y) < 3.99 * side;
}

/// The rows of pixels of a flat picture, as indexes into its palette.
class FlatRows {
 public:
  explicit FlatRows(const Projection& view)
      : scene_(view.scene),
        tiles_(scene_.tiles().with_ends(ends_of(scene_))),
        wall_(static_cast<int>(view.metrics.wall)),
        pitch_(static_cast<int>(view.metrics.pitch)),
        on_route_(scene_.routes.empty() ? 0 : tiles_.place_count()),
        pixels_(static_cast<std::size_t>(view.extent.x)) {
    for (const auto& run : scene_.routes) {
      for (const Place tile : run) on_route_.set(tile);
    }
  }

  /// A plain maze has only four, so that a pixel takes two bits.
  [[nodiscard]] std::vector<Colour> colours() const {
    std::vector<Colour> all{palette::wall, palette::paper, palette::start, palette::goal};
    if (scene_.routes.empty() && !has_tints()) return all;
    all.push_back(palette::route);
    for (int tint = 0; tint < tints; ++tint)
      all.push_back((scene_.has_heat() ? palette::heat : palette::cost_tint)(tint / (tints - 1.0)));
    return all;
  }

  std::span<const std::uint8_t> row(int y) {
    if (y == first_pixel(next_row_)) paint_row(next_row_++);
    return pixels_;
  }

 private:
  enum Shade : std::uint8_t { wall, paper, start, goal, route, first_tint };
  static constexpr int tints = 64;

  /// There is no space for arrows, so an opening has the colour of its start or goal.
  static Ends ends_of(const Scene& scene) {
    Ends ends = scene.marked_ends;
    for (const auto& [tile, opening] : scene.openings)
      (opening.is_entrance ? ends.starts : ends.goals).push_back(tile);
    return ends;
  }

  [[nodiscard]] bool has_tints() const { return scene_.has_heat() || scene_.shows_costs(); }
  [[nodiscard]] int first_pixel(int tile) const { return tile / 2 * pitch_ + tile % 2 * wall_; }

  [[nodiscard]] int floor_shade(Position tile) const {
    const auto depth =
        scene_.has_heat() ? scene_.heat(tiles_.place(tile)) : scene_.relative_cost(tile);
    return depth ? first_tint + static_cast<int>(*depth * (tints - 1)) : int{paper};
  }

  void paint_row(int row) {
    const auto paint = [this](int column, int shade) {
      std::fill(pixels_.begin() + first_pixel(column), pixels_.begin() + first_pixel(column + 1),
                static_cast<std::uint8_t>(shade));
    };
    const bool has_routes = !scene_.routes.empty();
    const bool tinted = has_tints();
    for (int column = 0; column < tiles_.columns(); ++column) {
      const Place tile = tiles_.place({row, column});
      int shade = tiles_.is_open(tile) ? paper : wall;
      if (has_routes && on_route_[tile]) {
        shade = route;
      } else if (tinted && shade == paper) {
        shade = floor_shade({row, column});
      }
      paint(column, shade);
    }
    const auto mark = [&](const std::vector<Place>& ends, Shade shade) {
      for (auto end = std::ranges::lower_bound(ends, tiles_.place({row, 0}));
           end != ends.end() && tiles_.position(*end).row == row; ++end)
        paint(tiles_.position(*end).column, shade);
    };
    mark(tiles_.ends().starts, start);
    mark(tiles_.ends().goals, goal);
  }

  const Scene& scene_;
  Grid tiles_;
  int wall_;
  int pitch_;
  Bits on_route_;
  std::vector<std::uint8_t> pixels_;
  int next_row_ = 0;
};

void draw_flat_png(std::ostream& out, const Scene& scene, const Progress& progress,
                   const Painter& painter) {
  // Four pixels a cell, or if that is too large, one a tile.
  Metrics metrics{4, scene.style == WallStyle::walls ? 1.0 : 2.0};
  if (!fits_square(Projection(scene, metrics).extent, largest_png_side)) metrics = {2, 1};
  const Projection view(scene, metrics);
  FlatRows rows(view);
  const auto row = [&](int y) {
    if (progress) progress("drawing", y / view.extent.y);
    return rows.row(y);
  };
  const Size size{static_cast<int>(view.extent.x), static_cast<int>(view.extent.y)};
  painter.write_indexed_png(out, {size, rows.colours(), row}, view.grid_text());
}

}  // namespace

void draw_png(std::ostream& out, const Scene& scene, const DrawOptions& options,
              const Painter& painter) {
  const bool named = !scene.labels.empty();  // names need larger cells to be legible
  for (const auto& [pitch, side] : smooth_sizes) {
    if (scene.shape() == nullptr && pitch < smallest_smooth_tiles) break;
    const Projection view(scene, Metrics::of(scene, named ? 3 * pitch / 2 : pitch));
    if (!fits_square(view.extent, named ? 2 * side : side)) continue;
    Typesetter typesetter(painter);
    painter.write_png(out, drawing_of(view, typesetter));
    return typesetter.report_missing(options.warn);
  }
  if (scene.shape() != nullptr)
    throw Error(concat("the shape is past the limit of ", grouped(largest_png_side), " by ",
                       grouped(largest_png_side), " pixels for a PNG"),
                "draw it as an SVG");
  if (!scene.curves.empty() || !scene.one_ways.empty())
    throw Error("there are too many rooms to show their jumps and one-way passages in a PNG",
                "draw them as an SVG");
  draw_flat_png(out, scene, options.progress, painter);
}

}  // namespace maze::detail
