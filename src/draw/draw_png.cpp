#include <ostream>

#include "base/bits.hpp"
#include "draw/drawers.hpp"
#include "draw/painter.hpp"
#include "model/form.hpp"
#include "png/png_decoder.hpp"
#include "png/png_errors.hpp"

namespace maze::detail {
namespace {

/// Writes a PNG a row at a time: three bytes a pixel, or with a palette, one.
class PngWriter {
 public:
  PngWriter(std::ostream& out, const Scene& scene, Metrics metrics, std::vector<png_color> colours)
      : out_(out),
        png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, &errors_, PngErrors::on_error,
                                     PngErrors::on_warning)),
        info_(png_create_info_struct(png_)),
        tiles_(scene.tiles.size()),
        shows_rooms_(!scene.labels.empty()),
        metrics_(metrics),
        colours_(std::move(colours)) {}
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  void start() {
    if (info_ == nullptr) throw std::bad_alloc();
    const auto width = static_cast<png_uint_32>(metrics_.length(tiles_.width));
    const auto height = static_cast<png_uint_32>(metrics_.length(tiles_.height));
    std::string key(grid_chunk_key);
    std::string grid =
        concat(tiles_.width, ' ', tiles_.height, ' ', metrics_.margin, ' ', metrics_.margin, ' ',
               metrics_.even, ' ', metrics_.odd, ' ', width, ' ', height);
    if (shows_rooms_) grid = rooms_chunk_text;
    png_text text{};
    text.compression = PNG_TEXT_COMPRESSION_NONE;
    text.key = key.data();
    text.text = grid.data();
    run([&] {
      png_set_write_fn(png_, &pending_, keep, [](png_structp) {});
      png_set_user_limits(png_, limits::tiles, limits::tiles);
      const int depth = colours_.empty() || colours_.size() > 4 ? 8 : 2;
      png_set_IHDR(png_, info_, width, height, depth,
                   colours_.empty() ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_PALETTE, 0, 0, 0);
      if (!colours_.empty()) {
        png_set_PLTE(png_, info_, colours_.data(), static_cast<int>(colours_.size()));
        png_set_compression_level(png_, 2);  // these are the huge ones
      }
      png_set_text(png_, info_, &text, 1);
      png_write_info(png_, info_);
      png_set_packing(png_);
    });
  }

  void write_row(const std::vector<png_byte>& row) {
    run([&] { png_write_row(png_, row.data()); });
  }

  void finish() {
    run([this] { png_write_end(png_, nullptr); });
  }

 private:
  static void keep(png_structp png, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(png))->append(data, data + size);
  }

  /// The stream is written to outside libpng, so that it may throw.
  void run(auto&& calls) {
    errors_.guard(png_, calls);
    if (!(out_ << pending_)) throw Error("cannot write the picture: the output failed");
    pending_.clear();
  }

  std::ostream& out_;
  PngErrors errors_{"cannot write the PNG: "};
  png_structp png_;
  png_infop info_;
  Size tiles_;
  bool shows_rooms_;
  Metrics metrics_;
  std::vector<png_color> colours_;
  std::string pending_;
};

void draw_smooth(std::ostream& out, const Scene& scene, Metrics metrics) {
  const Point extent = metrics.extent(scene.tiles.size());
  const auto width = static_cast<int>(extent.x);
  const auto height = static_cast<int>(extent.y);
  Canvas canvas = Canvas::bitmap(width, height);
  canvas.add_box({{}, extent});
  canvas.fill(palette::paper);
  paint(canvas, scene, metrics);
  canvas.finish();

  PngWriter writer(out, scene, metrics, {});
  writer.start();
  std::vector<png_byte> bytes;
  for (int y = 0; y < height; ++y) {
    bytes.clear();
    for (const std::uint32_t pixel : std::span(canvas.row(y), static_cast<std::size_t>(width))) {
      for (const unsigned shift : {16U, 8U, 0U})
        bytes.push_back(static_cast<png_byte>(pixel >> shift));
    }
    writer.write_row(bytes);
  }
  writer.finish();
}

enum Shade : png_byte { wall, paper, start, goal, route, first_heat };
constexpr int heat_shades = 64;

std::vector<png_color> flat_colours(const Scene& scene) {
  std::vector<Colour> colours{palette::wall, palette::paper, palette::start, palette::goal};
  if (!scene.routes.empty() || scene.has_heat()) {
    colours.push_back(palette::route);
    for (int shade = 0; shade < heat_shades; ++shade)
      colours.push_back(palette::heat(shade / (heat_shades - 1.0)));
  }
  std::vector<png_color> entries;
  entries.reserve(colours.size());
  for (const Colour colour : colours) entries.push_back({colour.red, colour.green, colour.blue});
  return entries;
}

/// Each tile in one flat colour, so that only one row of pixels is ever in memory.
void draw_flat(std::ostream& out, const Scene& scene, Metrics metrics, const Progress& progress) {
  const Grid& tiles = scene.tiles;
  Bits on_route(scene.routes.empty() ? 0 : tiles.place_count());
  for (const auto& run : scene.routes) {
    for (const Place tile : run) on_route.set(tile);
  }
  PngWriter writer(out, scene, metrics, flat_colours(scene));
  writer.start();
  std::vector<png_byte> pixels(static_cast<std::size_t>(metrics.length(tiles.columns())));
  const auto colour = [&](int column, int shade) {
    std::fill(pixels.begin() + metrics.begin(column), pixels.begin() + metrics.begin(column + 1),
              static_cast<png_byte>(shade));
  };
  const auto mark = [&](const std::vector<Place>& ends, int row, Shade shade) {
    for (auto end = std::lower_bound(ends.begin(), ends.end(), tiles.place({row, 0}));
         end != ends.end() && tiles.position(*end).row == row; ++end)
      colour(tiles.position(*end).column, shade);
  };
  const bool plain = scene.routes.empty() && !scene.has_heat();
  for (int row = 0; row < tiles.rows(); ++row) {
    for (int column = 0; column < tiles.columns(); ++column) {
      const Place tile = tiles.place({row, column});
      int shade = tiles.is_open(tile) ? paper : wall;
      if (!plain && !scene.routes.empty() && on_route[tile]) {
        shade = route;
      } else if (const auto heat = plain ? std::nullopt : scene.heat({row, column})) {
        shade = first_heat + static_cast<int>(*heat * (heat_shades - 1));
      }
      colour(column, shade);
    }
    mark(tiles.ends().starts, row, start);
    mark(tiles.ends().goals, row, goal);
    for (auto y = metrics.begin(row); y < metrics.begin(row + 1); ++y) writer.write_row(pixels);
    if (progress) progress("drawing", static_cast<double>(row) / tiles.rows());
  }
  writer.finish();
}

bool fits(const Scene& scene, Metrics metrics, double side) {
  const Point extent = metrics.extent(scene.tiles.size());
  return extent.x * extent.y <= side * side && std::max(extent.x, extent.y) <= 4 * side;
}

}  // namespace

void draw_png(std::ostream& out, const Scene& scene, const Progress& progress) {
  const bool labelled = !scene.labels.empty();
  for (const auto& [pitch, side] :
       {std::pair{96, 1000}, {64, 1500}, {48, 2000}, {32, 2500}, {16, 3000}}) {
    const Metrics metrics = Metrics::of(scene, labelled ? 3 * pitch / 2 : pitch);
    if (fits(scene, metrics, labelled ? 2 * side : side)) return draw_smooth(out, scene, metrics);
  }
  if (!scene.curves.empty() || !scene.one_ways.empty())
    throw Error("there are too many rooms to show their jumps and one-way passages in a PNG",
                "draw them as an SVG");
  const Metrics roomy = scene.style == WallStyle::walls ? Metrics{1, 3, 0} : Metrics{2, 2, 0};
  draw_flat(out, scene, fits(scene, roomy, 8200) ? roomy : Metrics{1, 1, 0}, progress);
}

}  // namespace maze::detail
