// Counts the turns and side branches along a maze's route.
#include "check/interest.hpp"

#include <algorithm>

#include "base/bits.hpp"
#include "maze/solve.hpp"
#include "model/point.hpp"

namespace maze::detail {
namespace {

bool bends_at(const Shape& shape, Place before, Place cell, Place after) {
  const Point in = unit(shape.centre(cell) - shape.centre(before));
  const Point out = unit(shape.centre(after) - shape.centre(cell));
  constexpr double cosine_of_50_degrees = 0.64;
  return in.x * out.x + in.y * out.y < cosine_of_50_degrees;
}

/// Whether one can go on for `moves` more without entering a place that is seen.
bool leads_on(const Layout& layout, Place from, int moves, Bits& seen) {
  if (!seen.claim(from)) return false;
  return moves == 0 || std::ranges::any_of(layout.directions(), [&](Direction direction) {
           const auto next = layout.step(from, direction);
           return next && leads_on(layout, *next, moves - 1, seen);
         });
}

}  // namespace

Interest interest_of(const Layout& layout) {
  const Solution solution = solve(layout).front();
  const Route& route = solution.route;
  const std::vector<Place> places = trace(layout, solution.from, route);
  Bits seen(layout.place_count());
  for (const Place place : places) seen.set(place);
  const Shape* shape = layout.shape();
  const int two_cells = shape != nullptr ? 2 : 4;
  Interest interest;
  for (std::size_t i = 0; i < route.size(); ++i) {
    if (i > 0 && route[i] != route[i - 1] &&
        (shape == nullptr || bends_at(*shape, places[i - 1], places[i], places[i + 1])))
      ++interest.turns;
    for (const Direction direction : layout.directions()) {
      const auto aside = layout.step(places[i], direction);
      if (aside && leads_on(layout, *aside, two_cells - 1, seen)) ++interest.side_branches;
    }
  }
  return interest;
}

}  // namespace maze::detail
