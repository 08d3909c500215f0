#include "picture/scan/reading.hpp"

#include "maze/geometry.hpp"
#include "maze/text.hpp"
#include "picture/scan/ends.hpp"
#include "picture/scan/tiles.hpp"
#include "picture/scan/trust.hpp"

namespace maze::detail::scan {
namespace {

PixelSource pixels_of(const cv::Mat3b& rgb) {
  return {{rgb.cols, rgb.rows}, [rgb](const PixelSource::RowHandler& handle) {
            std::vector<Pixel> row(static_cast<std::size_t>(rgb.cols));
            for (int y = 0; y < rgb.rows; ++y) {
              std::transform(rgb[y], rgb[y] + rgb.cols, row.begin(), [](const cv::Vec3b& pixel) {
                return Pixel{pixel[0], pixel[1], pixel[2], 255};
              });
              handle({y, 0}, 1, row);
            }
          }};
}

/// A picture's pixels, decoded when they are first needed.
class LazyBitmap {
 public:
  explicit LazyBitmap(const PictureFile& file) : file_(file) {}
  const Bitmap& get() { return bitmap_ ? *bitmap_ : bitmap_.emplace(file_.decode()); }

 private:
  const PictureFile& file_;
  std::optional<Bitmap> bitmap_;
};

/// The quick reading, for the formats that keep every pixel as it was drawn.
std::optional<CleanReading> clean_reading_of(const PictureFile& file, LazyBitmap& bitmap) {
  try {
    if (file.png() != nullptr) return read_clean(*file.png());
    if (file.kind().name != "gif" && file.kind().name != "bmp") return std::nullopt;
    return read_clean(pixels_of(bitmap.get().rgb));
  } catch (const NotCleanError&) {
    return std::nullopt;
  }
}

PictureReading as_it_is(CleanReading clean) {
  return {TileMap{clean.picture.grid, std::move(clean.tiling)}, std::nullopt, std::nullopt,
          std::move(clean.picture.notes)};
}

std::vector<PicturePoint> pointed_in(cv::Size size, const Choice& from, const Choice& to) {
  std::vector<PicturePoint> points;
  for (const auto& pixel : {from.pixel, to.pixel}) {
    if (!pixel) continue;
    // A point may lie a little outside, before an entrance at the picture's edge.
    if (!cv::Rect2d(-cv::Point(size), cv::Size2d(size) * 3.0)
             .contains({1.0 * pixel->x, 1.0 * pixel->y}))
      throw Error(concat(name_of(*pixel), " is outside the picture, which is ",
                         Size{size.width, size.height}));
    points.push_back(*pixel);
  }
  return points;
}

PictureReading from_sheet(Sheet sheet) {
  PictureReading reading{find_tiles(sheet), std::move(sheet)};
  const Sheet& found = *reading.sheet;
  if (found.survey.has_rival)
    reading.notes.emplace_back(
        "the picture may hold more than one maze; point at the ends of another");
  const std::string_view walls =
      found.polarity == Polarity::light_walls ? ", with light walls on a dark ground" : "";
  reading.notes.push_back(
      reading.tiles
          ? concat("read the picture as ", reading.tiles->grid.size(), " tiles", walls)
          : concat("found a maze without a square grid", walls, ", so lengths are in pixels"));
  return reading;
}

}  // namespace

Choice::Choice(const std::optional<std::string>& text) {
  if (!text || !text->starts_with('@')) {
    tile = text;
    return;
  }
  const auto numbers = parse_position(std::string_view(*text).substr(1));
  if (!numbers)
    throw Error(concat(quote(*text), " is not a pixel"), "write @X,Y, counted from the top left");
  pixel = {numbers->row, numbers->column};
}

PictureReading read_maze(const PictureFile& file, const Choice& from, const Choice& to) {
  LazyBitmap bitmap(file);
  const PngFile* const png = file.png();
  const std::vector<PicturePoint> pointed = pointed_in(
      png != nullptr ? cv::Size(png->size().width, png->size().height) : bitmap.get().own_size,
      from, to);
  std::optional<CleanReading> clean = clean_reading_of(file, bitmap);
  const Trust trust = clean ? trust_in(*clean) : Trust::none;
  const bool too_large = png != nullptr && area(png->size()) > limits::scanned_pixels;
  const bool names_tiles = from.tile || to.tile;
  if (trust == Trust::certain || (clean && too_large && (trust == Trust::likely || names_tiles)))
    return as_it_is(std::move(*clean));

  auto sheet = read_sheet(bitmap.get(), pointed);
  // An open field of obstacles is no maze to the closer look, but it is a grid all the same.
  const bool is_field =
      !sheet || (!sheet->outline.is_walled() && sheet->polarity == Polarity::dark_walls);
  if (trust == Trust::likely && (is_field || agree(*clean, *sheet)))
    return as_it_is(std::move(*clean));
  if (clean && is_field && names_tiles && !clean->tiling.regular)
    return as_it_is(std::move(*clean));
  if (!sheet) {
    throw Error(concat("found no maze in this ", file.kind().title),
                "its walls must be unbroken lines that stand out from the paper");
  }
  PictureReading reading = from_sheet(std::move(*sheet));
  if (clean && png != nullptr) reading.pixel_tiles = as_it_is(std::move(*clean)).tiles;
  return reading;
}

}  // namespace maze::detail::scan
