// The entry points of <maze/image.hpp> that read a maze.
#include <istream>

#include "formats/common/border_gaps.hpp"
#include "load/chosen_ends.hpp"
#include "maze/image.hpp"
#include "maze/text.hpp"
#include "picture/grid/clean_reading.hpp"

namespace maze {

using namespace detail;

ScannedPicture read_png(std::istream& in, std::size_t most_pixels) {
  const PngFile file(in, std::min(most_pixels, limits::tiles));
  auto reading = read_clean(file.pixels(), file.grid_text());
  if (!reading)
    throw Error("the PNG is no clean, upright drawing of dark walls on a square grid",
                "read_picture, in maze::scan, reads other pictures");
  return {std::move(reading->grid), std::move(reading->notes)};
}

Document read_png_document(std::istream& in, const std::string& name, const LoadOptions& options) {
  Report report(name);
  if (in.peek() != std::char_traits<char>::to_int_type(png_first_byte))
    report.fail({}, "this picture is no PNG", "save it as a PNG");
  ScannedPicture picture = [&] {
    try {
      return read_png(in, options.most_tiles);
    } catch (const Error& error) {
      report.fail({}, error.cause().message, Hint::of(error), error.code());
    }
  }();
  for (std::string& note : picture.notes) report.note({}, std::move(note));
  const Grid grid = with_gaps_as_ends(picture.grid, {!options.from, !options.to, options.need_ends},
                                      "green and red", report);
  return {with_chosen_ends(grid, options, report), Format::png, Origin::stream, name,
          report.take()};
}

}  // namespace maze
