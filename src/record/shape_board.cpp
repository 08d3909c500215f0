#include "record/shape_board.hpp"

#include <algorithm>
#include <numeric>

#include "base/dot_grid.hpp"
#include "base/unicode.hpp"
#include "model/geometry.hpp"
#include "model/point.hpp"
#include "record/wording.hpp"

namespace maze::detail {
namespace {

constexpr Size reach_of_cell{8, 4};  // characters from its middle, at the most
constexpr Size printed_window{79, 23};
constexpr std::size_t most_printed_characters = 200'000;

/// Whether a tunnel goes under this side of a cell.
bool covers_tunnel(const Shape& shape, Place cell, const Shape::Side& side) {
  return side.beside != no_place &&
         shape.passes_under(side.beside, opposite(side.direction)) == cell;
}

void add_wall(DotGrid& dots, const Shape::Side& side, auto&& to_dots) {
  if (!side.curved) return dots.add_line(to_dots(side.from), to_dots(side.to));
  dots.add_line(to_dots(side.from), to_dots(middle_of(side)));
  dots.add_line(to_dots(middle_of(side)), to_dots(side.to));
}

}  // namespace

ShapeBoard::ShapeBoard(Layout layout)
    : layout_(std::move(layout)),
      // A square of eight dots has its walls and its middle in different characters.
      scale_(shape().tiling() == "square" ? 8 : 12),
      origin_(shape().bounds()[0]),
      top_down_(layout_.place_count()) {
  const Point extent = in_dots(shape().bounds()[1]) + Point{0.5, 0.5};
  size_ = {static_cast<int>(extent.x) / DotGrid::dots_across + 1,
           static_cast<int>(extent.y) / DotGrid::dots_down + 1};
  std::vector<int> rows(top_down_.size());
  for (Place cell = 0; cell < rows.size(); ++cell) rows[cell] = middle(cell).row;
  std::iota(top_down_.begin(), top_down_.end(), 0U);
  std::ranges::stable_sort(top_down_, {}, [&rows](Place cell) { return rows[cell]; });
}

Position ShapeBoard::middle(Place cell) const {
  const Point dot = in_dots(shape().centre(cell)) + Point{0.5, 0.5};
  return {static_cast<int>(dot.y) / DotGrid::dots_down,
          static_cast<int>(dot.x) / DotGrid::dots_across};
}

ShapeBoard::Window ShapeBoard::window(const Sight& sight, Position corner, Size extent) const {
  const Point shift{1.0 * corner.column * DotGrid::dots_across,
                    1.0 * corner.row * DotGrid::dots_down};
  const auto to_dots = [&](Point point) { return in_dots(point) - shift; };
  DotGrid dots(extent.width, extent.height);
  Window part{{static_cast<std::size_t>(extent.height),
               std::u32string(static_cast<std::size_t>(extent.width), ' ')},
              {}};
  const auto character = [&part](Position at) -> char32_t& {
    return part.rows[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)];
  };
  const auto from_row = [&](int row) {
    return std::ranges::lower_bound(top_down_, row, {},
                                    [this](Place cell) { return middle(cell).row; });
  };
  for (const Place cell : std::span(from_row(corner.row - reach_of_cell.height),
                                    from_row(corner.row + extent.height + reach_of_cell.height))) {
    const Position at{middle(cell).row - corner.row, middle(cell).column - corner.column};
    if (at.column < -reach_of_cell.width || at.column > extent.width + reach_of_cell.width ||
        !sight.has_seen(cell))
      continue;
    if (contains(extent, at)) part.cells.push_back(cell);
    for (const Shape::Side& side : shape().sides(cell)) {
      if (shape().neighbour(cell, side.direction) != no_place) continue;
      if (!covers_tunnel(shape(), cell, side)) {
        add_wall(dots, side, to_dots);
      } else if (contains(extent, at)) {
        character(at) = (Position{} + side.direction).row == 0 ? U'║' : U'═';
      }
    }
  }
  for (Place place = 0; place < area(extent); ++place) {
    const Position at = position_in(extent, place);
    if (const char32_t wall = dots.at(at.row, at.column); wall != 0) character(at) = wall;
  }
  return part;
}

std::string ShapeBoard::text(const Sight& sight) const {
  const Match& match = sight.match();
  const Position focus = middle(match.player(match.turn()).place);
  // A few cells can lie far apart.
  const bool is_large = has_large_board(match) || area(size_) > most_printed_characters;
  const Size extent = is_large ? printed_window : size_;
  const Position corner =
      extent == size_ ? Position{}
                      : Position{focus.row - extent.height / 2, focus.column - extent.width / 2};
  Window part = window(sight, corner, extent);
  const auto mark = [&](Place cell, char32_t letter) {
    const Position at{middle(cell).row - corner.row, middle(cell).column - corner.column};
    if (contains(extent, at) && sight.has_seen(cell))
      part.rows[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)] = letter;
  };
  for (const Place goal : layout_.goals()) mark(goal, 'E');
  for (const Player& player : match.players()) mark(player.place, 'P');

  std::string lines;
  for (const std::u32string& row : part.rows) {
    const std::size_t length = row.find_last_not_of(' ') + 1;
    for (const char32_t character : row.substr(0, length)) append_utf8(lines, character);
    if (length > 0) lines += '\n';
  }
  return lines;
}

}  // namespace maze::detail
