#include "maze/layout.hpp"

#include "maze/diagnostic.hpp"
#include "maze/geometry.hpp"
#include "maze/text.hpp"
#include "model/direction_words.hpp"
#include "model/ends.hpp"
#include "model/move_rule.hpp"

namespace maze {

using namespace detail;

namespace {

Position position_within(Size size, std::string_view name) {
  const auto at = parse_position(name);
  if (!at)
    throw Error(concat(quote(name), " is not a place"),
                "write row,column, counted from 0 at the top left, such as 0,3");
  if (!contains(size, *at)) {
    throw Error(
        concat(*at, " is outside the maze"),
        concat("rows go from 0 to ", size.height - 1, " and columns from 0 to ", size.width - 1));
  }
  return *at;
}

}  // namespace

std::string_view name_of(Game game) { return game == Game::race ? "race" : "runner"; }

std::size_t Layout::place_count() const {
  return visit([](const auto& form) { return form.place_count(); });
}

const Ends& Layout::ends() const {
  return visit([](const auto& form) -> const Ends& { return form.ends(); });
}

Layout Layout::with_ends(Ends ends) const {
  return visit([&](const auto& form) { return Layout(form.with_ends(std::move(ends))); });
}

bool Layout::is_goal(Place place) const {
  return visit([place](const auto& form) { return form.is_goal(place); });
}

std::span<const Direction> Layout::directions() const {
  return visit([](const auto& form) -> std::span<const Direction> { return form.directions(); });
}

std::optional<Place> Layout::step(Place from, Direction direction) const {
  require_place(from, place_count());
  const Place to = make_move(*this, from, direction);
  return to == no_place ? std::nullopt : std::optional{to};
}

std::string Layout::name(Place place) const {
  require_place(place, place_count());
  if (shape() != nullptr) return concat(shape()->position(place));
  return grid() != nullptr ? concat(grid()->position(place)) : graph()->name(place);
}

Place Layout::place(std::string_view name) const {
  if (const Grid* tiles = grid()) {
    const Position at = position_within(tiles->size(), name);
    if (!tiles->is_open(at))
      throw Error(concat(at, " is a wall"),
                  "places are row,column, counted from 0 at the top left");
    return tiles->place(at);
  }
  if (const Shape* cells = shape()) {
    const auto at = parse_position(name);
    if (const Place cell = at ? cells->place_at(*at) : no_place; cell != no_place) return cell;
    throw Error(concat("there is no cell ", quote(name)),
                concat("write row,column, from ", cells->position(0), " to ",
                       cells->position(static_cast<Place>(place_count() - 1))));
  }
  if (const auto cells = graph()->cells()) return place_in(*cells, position_within(*cells, name));
  if (const auto room = graph()->find(name)) return *room;
  throw Error(concat("there is no room ", quote(name)));
}

std::string Layout::spell(const Route& route) const {
  return shape() != nullptr ? spell_with_spaces(route) : maze::spell(route);
}

}  // namespace maze
