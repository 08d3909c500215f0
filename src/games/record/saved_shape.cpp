#include "games/record/saved_shape.hpp"

#include <ostream>

#include "formats/own/shape_builder.hpp"
#include "maze/geometry.hpp"
#include "maze/text.hpp"

namespace maze::detail {

void write_saved_shape(std::ostream& out, const Shape& shape) {
  out << shape.tiling() << '\n';
  for (Place cell = 0; cell < shape.place_count(); ++cell) {
    std::string line = concat(shape.position(cell));
    for (const Direction direction : compass_points) {
      if (const Place to = shape.neighbour(cell, direction); to != no_place)
        line += concat(' ', letters_of(direction), ' ', shape.position(to));
    }
    out << line << '\n';
  }
}

Layout read_saved_shape(LineReader& lines, Report& report) {
  Line line = lines.next_filled().value_or(Line{});
  const std::string tiling(trimmed(line.text));
  ShapeBuilder builder;
  try {
    while (const auto next = lines.next_filled()) {
      line = *next;
      const std::vector<std::string_view> words = words_of(line.text);
      if (words.size() % 2 == 0) throw Error("a passage is a direction and a cell");
      builder.add_cell(words[0]);
      for (std::size_t i = 1; i < words.size(); i += 2) builder.add_passage(words[i], words[i + 1]);
    }
    line = {};
    return std::move(builder).build(tiling);
  } catch (const Error& error) {
    report.fail({{{}, line.number}}, error.cause().message);
  }
}

}  // namespace maze::detail
