#include "formats/own/shape_builder.hpp"

#include <algorithm>

#include "maze/diagnostic.hpp"
#include "model/form.hpp"

namespace maze::detail {
namespace {

Position cell_position(std::string_view name) {
  const auto at = parse_position(name);
  if (!at) throw Error(concat(quote(name), " is not the row,column of a cell"));
  return *at;
}

}  // namespace

void ShapeBuilder::add_cell(std::string_view name) {
  if (cells_.size() == limits::shaped_cells) throw Error(past_limit(limits::shaped_cells, "cell"));
  cells_.push_back(cell_position(name));
}

void ShapeBuilder::add_passage(std::string_view direction, std::string_view to) {
  const auto way = parse_compass_point(direction);
  if (!way) throw Error(concat(quote(direction), " is not one of the eight compass points"));
  passages_.push_back({cells_.back(), *way, cell_position(to)});
}

Shape ShapeBuilder::build(std::string_view tiling) && {
  std::ranges::sort(cells_);
  if (const auto twice = std::ranges::adjacent_find(cells_); twice != cells_.end())
    throw Error(concat("cell ", *twice, " is listed twice"));
  const auto place_of = [&](Position at) {
    const auto found = std::ranges::lower_bound(cells_, at);
    if (found == cells_.end() || *found != at) throw Error(concat("there is no cell ", at));
    return static_cast<Place>(found - cells_.begin());
  };
  Shape::Exits none;
  none.fill(no_place);
  std::vector<Shape::Exits> exits(cells_.size(), none);
  for (const auto& [from, direction, to] : passages_) {
    Place& exit = exits[place_of(from)][index_of(direction)];
    if (exit != no_place)
      throw Error(concat("cell ", from, " has two passages to the ", name_of(direction)));
    exit = place_of(to);
  }
  return {tiling, std::move(cells_), std::move(exits)};
}

}  // namespace maze::detail
