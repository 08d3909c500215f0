// The formats that hold cells with thin walls.
#include <ostream>

#include "formats/cells/cell_records.hpp"
#include "formats/common/writers.hpp"
#include "maze/geometry.hpp"

namespace maze::detail {
namespace {

unsigned walls_of_cell(const Graph& graph, Place cell) {
  unsigned walls = 0;
  for (const Direction direction : directions)
    walls |= graph.neighbour(cell, direction) == no_place ? wall_bit(direction) : 0;
  return walls;
}

}  // namespace

void write_lines(std::ostream& out, const Graph& graph, char post) {
  const Size size = graph.cells().value_or(Size{});
  const auto& starts = graph.ends().starts;
  std::string posts(1, post);
  for (int column = 0; column < size.width; ++column) posts += concat("---", post);
  out << posts << '\n';
  for (int row = 0; row < size.height && out; ++row) {
    std::string cells = "|";
    posts = post;
    for (int column = 0; column < size.width; ++column) {
      const Place cell = place_in(size, {row, column});
      const std::string marks =
          concat(std::binary_search(starts.begin(), starts.end(), cell) ? "S" : "",
                 graph.is_goal(cell) ? "G" : "");
      cells += concat(' ', marks, std::string(2 - marks.size(), ' '),
                      graph.neighbour(cell, Direction::east) == no_place ? '|' : ' ');
      posts += concat(graph.neighbour(cell, Direction::south) == no_place ? "---" : "   ", post);
    }
    out << cells << '\n' << posts << '\n';
  }
}

void write_maz(std::ostream& out, const Graph& graph) {
  const Size size = graph.cells().value_or(Size{});
  for (int x = 0; x < size.width; ++x) {
    for (int row = size.height - 1; row >= 0; --row)
      out.put(static_cast<char>(walls_of_cell(graph, place_in(size, {row, x}))));
  }
}

void write_num(std::ostream& out, const Graph& graph) {
  const Size size = graph.cells().value_or(Size{});
  for (int x = 0; x < size.width && out; ++x) {
    for (int y = 0; y < size.height; ++y) {
      const unsigned walls = walls_of_cell(graph, place_in(size, {size.height - 1 - y, x}));
      std::string record = concat(x, ' ', y);
      for (const Direction side : directions) record += (walls & wall_bit(side)) != 0 ? " 1" : " 0";
      out << record << '\n';
    }
  }
}

}  // namespace maze::detail
