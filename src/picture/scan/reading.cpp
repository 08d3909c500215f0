#include "picture/scan/reading.hpp"

#include "maze/geometry.hpp"
#include "maze/text.hpp"
#include "picture/scan/ends.hpp"
#include "picture/scan/tiles.hpp"
#include "picture/scan/trust.hpp"

namespace maze::detail::scan {
namespace {

PictureReading as_it_is(CleanTiles clean) {
  return {std::move(clean.map), std::nullopt, std::move(clean.notes)};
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
  const PngFile* const png = file.png();
  const std::vector<PicturePoint> pointed = pointed_in(
      png != nullptr ? cv::Size(png->size().width, png->size().height) : file.decode().own_size,
      from, to);
  std::optional<CleanTiles> clean = find_clean_tiles(file, pointed);
  const bool too_large = png != nullptr && area(png->size()) > limits::scanned_pixels;
  if (clean && (clean->trust == Trust::certain || too_large)) return as_it_is(std::move(*clean));

  auto sheet = read_sheet(file.decode(), pointed);
  if (clean && (!sheet || is_better_than(*clean, *sheet, from.tile || to.tile)))
    return as_it_is(std::move(*clean));
  if (!sheet) {
    throw Error(concat("found no maze in this ", file.kind().title),
                "its walls must be unbroken lines that stand out from the paper");
  }
  return from_sheet(std::move(*sheet));
}

}  // namespace maze::detail::scan
