#include "picture/scan/reading.hpp"

#include <utility>

#include "maze/geometry.hpp"
#include "maze/text.hpp"
#include "picture/scan/ends.hpp"
#include "picture/scan/tiles.hpp"
#include "picture/scan/trust.hpp"

namespace maze::detail::scan {
namespace {

PictureReading as_it_is(CleanTiles clean) {
  return {std::move(clean.map), std::nullopt, std::move(clean.notes), clean.is_exact};
}

std::vector<PicturePoint> pointed_in(cv::Size2d size, const Choice& from, const Choice& to) {
  std::vector<PicturePoint> points;
  for (const auto& pixel : {from.pixel, to.pixel}) {
    if (!pixel) continue;
    // A point may lie a little outside, before an entrance at the picture's edge.
    if (!cv::Rect2d(-cv::Point2d(size), size * 3.0).contains({1.0 * pixel->x, 1.0 * pixel->y}))
      throw Error(concat(name_of(*pixel), " is outside the picture, which is ",
                         Size{cvRound(size.width), cvRound(size.height)}));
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

Readings::Readings(const PictureFile& file, const Choice& from, const Choice& to)
    : file_(file),
      pointed_(pointed_in(file.size(), from, to)),
      names_tiles_(from.tile || to.tile),
      clean_(find_clean_tiles(file, pointed_)) {}

std::optional<PictureReading> Readings::next() {
  constexpr std::array looks{Look::plain, Look::colours_are_walls, Look::on_a_card};
  const bool is_too_large = file_.size().area() > limits::scanned_pixels;
  if (clean_ && (clean_->trust == Trust::certain || is_too_large))
    return as_it_is(*std::exchange(clean_, std::nullopt));
  while (!sheet_ && looks_taken_ < looks.size()) {
    sheet_ = read_sheet(file_.decode(), pointed_, looks[looks_taken_++]);
    if (clean_ && (!sheet_ || is_better_than(*clean_, *sheet_, names_tiles_)) &&
        (sheet_ || clean_->trust != Trust::last_resort || looks_taken_ == looks.size()))
      return as_it_is(*std::exchange(clean_, std::nullopt));
  }
  if (!sheet_) return std::nullopt;
  PictureReading closer = from_sheet(*sheet_);
  // An answer that is drawn in can hide a lattice from the closer look, but not from the quick one.
  if (auto clean = std::exchange(clean_, std::nullopt);
      clean && clean->map.tiling.thin_walls && !closer.tiles && clean->map.grid.ends() != Ends{})
    return as_it_is(std::move(*clean));
  sheet_.reset();
  return closer;
}

}  // namespace maze::detail::scan
