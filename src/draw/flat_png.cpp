#include "base/bits.hpp"
#include "draw/drawers.hpp"
#include "png/png_writer.hpp"

namespace maze::detail {
namespace {

/// An index into the picture's colours.
enum class Shade : std::uint8_t { wall, paper, start, goal, route, first_ground };
constexpr int ground_shades = 64;

std::vector<PngWriter::Rgb> flat_colours(const Scene& scene) {
  std::vector<Colour> colours{palette::wall, palette::paper, palette::start, palette::goal};
  if (!scene.routes.empty() || scene.has_heat() || scene.shows_costs()) {
    colours.push_back(palette::route);
    for (int shade = 0; shade < ground_shades; ++shade)
      colours.push_back(
          (scene.has_heat() ? palette::heat : palette::dear_ground)(shade / (ground_shades - 1.0)));
  }
  std::vector<PngWriter::Rgb> entries;
  entries.reserve(colours.size());
  for (const Colour colour : colours) entries.push_back({colour.red, colour.green, colour.blue});
  return entries;
}

/// By its heat, or else by its cost.
Shade ground_shade(const Scene& scene, Position tile) {
  const auto depth = scene.has_heat() ? scene.heat(tile) : scene.dearness(tile);
  if (!depth) return Shade::paper;
  return static_cast<Shade>(static_cast<int>(Shade::first_ground) +
                            static_cast<int>(*depth * (ground_shades - 1)));
}

}  // namespace

void draw_flat_png(std::ostream& out, const Scene& scene, Metrics metrics,
                   const std::string& grid_text, const Progress& progress) {
  const Grid tiles = scene.tiles.with_ends(scene.ends_in_openings());
  Bits on_route(scene.routes.empty() ? 0 : tiles.place_count());
  for (const auto& run : scene.routes) {
    for (const Place tile : run) on_route.set(tile);
  }
  const Size size{static_cast<int>(metrics.length(tiles.columns())),
                  static_cast<int>(metrics.length(tiles.rows()))};
  PngWriter writer(out, size, grid_text, flat_colours(scene));
  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(size.width));
  const auto colour = [&](int column, Shade shade) {
    std::fill(pixels.begin() + metrics.begin(column), pixels.begin() + metrics.begin(column + 1),
              static_cast<std::uint8_t>(shade));
  };
  const auto mark = [&](const std::vector<Place>& ends, int row, Shade shade) {
    for (auto end = std::lower_bound(ends.begin(), ends.end(), tiles.place({row, 0}));
         end != ends.end() && tiles.position(*end).row == row; ++end)
      colour(tiles.position(*end).column, shade);
  };
  const bool has_routes = !scene.routes.empty();
  const bool has_ground = scene.has_heat() || scene.shows_costs();
  for (int row = 0; row < tiles.rows(); ++row) {
    for (int column = 0; column < tiles.columns(); ++column) {
      const Place tile = tiles.place({row, column});
      Shade shade = tiles.is_open(tile) ? Shade::paper : Shade::wall;
      if (has_routes && on_route[tile]) {
        shade = Shade::route;
      } else if (has_ground && shade == Shade::paper) {
        shade = ground_shade(scene, {row, column});
      }
      colour(column, shade);
    }
    mark(tiles.ends().starts, row, Shade::start);
    mark(tiles.ends().goals, row, Shade::goal);
    for (auto y = metrics.begin(row); y < metrics.begin(row + 1); ++y) writer.write_row(pixels);
    if (progress) progress("drawing", static_cast<double>(row) / tiles.rows());
  }
  writer.finish();
}

}  // namespace maze::detail
