#include "maze/format.hpp"

#include <ostream>

#include "base/text.hpp"
#include "formats/readers.hpp"
#include "formats/writers.hpp"

namespace maze {

std::string_view name_of(Format format) {
  constexpr std::array<std::string_view, formats.size()> names{"tiles", "rooms",    "blocks",
                                                               "lines", "movingai", "png"};
  return names[static_cast<std::size_t>(format)];
}

Format native_format(const Layout& layout) {
  if (layout.grid() != nullptr) return Format::tiles;
  return layout.graph()->cells() ? Format::lines : Format::rooms;
}

std::vector<Diagnostic> write(std::ostream& out, const Layout& layout, Format format,
                              Loss allowed) {
  Conversion conversion = convert(layout, format, allowed);
  detail::write_text(out, conversion.layout, format);
  if (!out) throw Error("cannot write the maze: the output failed");
  return std::move(conversion.notes);
}

namespace detail {

Layout read_text(const Reading& reading, Format format) {
  switch (format) {
    case Format::tiles:
      return read_tiles(reading);
    case Format::rooms:
      return read_rooms(reading);
    case Format::blocks:
      return read_blocks(reading);
    case Format::lines:
      return read_lines(reading);
    case Format::movingai:
      return read_movingai(reading);
    case Format::png:
      break;
  }
  reading.report.fail({}, "this is not a PNG picture");
}

void write_text(std::ostream& out, const Layout& layout, Format format) {
  switch (format) {
    case Format::tiles:
      return write_tiles(out, *layout.grid());
    case Format::rooms:
      return write_rooms(out, *layout.graph());
    case Format::blocks:
      return write_blocks(out, *layout.grid());
    case Format::lines:
      return write_lines(out, *layout.graph());
    case Format::movingai:
      return write_movingai(out, *layout.grid());
    case Format::png:
      break;
  }
  throw Error("png is not a text format", "pictures are written by draw, in maze::image");
}

void note_title(Report& report, const Line& line) {
  report.note({line}, concat("took ", quote(trimmed(line.text)), " for a title"));
}

void write_grid(std::ostream& out, const Grid& grid, const Alphabet& alphabet) {
  const auto columns = static_cast<Place>(grid.columns());
  const std::size_t step = alphabet.spaced ? 2 : 1;
  std::string text((columns - 1) * step + 1, ' ');
  text += '\n';
  auto start = grid.ends().starts.begin();
  auto goal = grid.ends().goals.begin();
  for (Place first = 0; first < grid.place_count() && out; first += columns) {
    for (Place column = 0; column < columns; ++column) {
      text[column * step] = grid.is_open(first + column) ? alphabet.open : alphabet.wall;
    }
    for (; start != grid.ends().starts.end() && *start < first + columns; ++start)
      text[(*start - first) * step] = alphabet.start;
    for (; goal != grid.ends().goals.end() && *goal < first + columns; ++goal)
      text[(*goal - first) * step] = alphabet.goal;
    out << text;
  }
}

}  // namespace detail
}  // namespace maze
