#include "server/protocol/shapes.hpp"

#include <cmath>

#include "generate/kind.hpp"
#include "maze/text.hpp"

namespace maze::server {
namespace {

Json json_of_point(Shape::Point point) {
  return {std::round(point.x * 1000) / 1000, std::round(point.y * 1000) / 1000};
}

}  // namespace

std::optional<GenerateOptions> shape_named(std::string_view name) {
  GenerateOptions kind;
  return detail::take_shape_name(name, kind) ? std::optional(kind) : std::nullopt;
}

Json json_of_cell(const Layout& layout, Place cell) {
  const Shape& shape = *layout.shape();
  Json sides = Json::array();
  for (const Shape::Side& side : shape.sides(cell)) {
    const bool is_wall = shape.neighbour(cell, side.direction) == no_place;
    sides.emplace_back(json_of_point(side.from))
        .push_back(concat(is_wall ? "#" : ".", side.curved ? "(" : ""));
  }
  Json exits = Json::object();
  for (const Direction direction : compass_points) {
    if (const Place to = shape.neighbour(cell, direction); to != no_place)
      exits[std::string(letters_of(direction))] = json_of_point(shape.centre(to));
  }
  return {{"name", layout.name(cell)},
          {"at", json_of_point(shape.centre(cell))},
          {"goal", layout.is_goal(cell)},
          {"sides", std::move(sides)},
          {"exits", std::move(exits)}};
}

}  // namespace maze::server
