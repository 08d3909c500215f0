#include "drawing/overlay.hpp"

#include <cmath>

#include "maze/geometry.hpp"
#include "search/routes/cheapest_routes.hpp"

namespace maze::detail {

Overlay::Overlay(const Layout& layout, const DrawOptions& options)
    : pathfinder_(options.pathfinder) {
  if (options.solution)
    routes_ = pathfinder_ != nullptr ? cheapest_tree(layout, *pathfinder_)
                                     : route_tree(layout, options.progress);
  if (options.solution && routes_.empty() && options.warn)
    options.warn(
        {.severity = Severity::note, .code = "no-route", .message = "there is no route to draw"});
  if (options.heat && layout.goals().empty())
    throw Error("heat shows the distance from a goal, and the maze has none", "choose one", {"to"});
  if (pathfinder_ != nullptr) {
    if (options.heat) flow_ = flow_to_goals(layout, *pathfinder_);
    find_ranges();
  } else if (options.heat) {
    heat_.emplace(layout);
  }
}

void Overlay::find_ranges() {
  const Size size = pathfinder_->size();
  for (Place place = 0; place < area(size); ++place) {
    const Position tile = position_in(size, place);
    if (flow_) {
      farthest_ = std::max(farthest_, flow_->distance(tile).value_or(0));
    } else if (const auto cost = pathfinder_->cost(tile)) {
      lowest_cost_ = std::min(lowest_cost_, *cost);
      highest_cost_ = std::max(highest_cost_, *cost);
    }
  }
}

std::optional<double> Overlay::heat(Place place) const {
  if (place == no_place) return std::nullopt;
  if (flow_) {
    const auto distance = flow_->distance(position_in(flow_->size(), place));
    return distance && *distance > 0 ? *distance / farthest_ : distance;
  }
  if (!heat_ || !heat_->has_route(place)) return std::nullopt;
  return static_cast<double>(heat_->distance(place)) / heat_->farthest();
}

std::optional<double> Overlay::relative_cost(Position tile) const {
  const double cost = shows_costs() ? pathfinder_->cost(tile).value_or(lowest_cost_) : lowest_cost_;
  if (cost == lowest_cost_) return std::nullopt;
  // On a logarithmic scale, one very expensive tile does not make all the others look alike.
  const double span = std::log(highest_cost_) - std::log(lowest_cost_);
  return span > 0 ? (std::log(cost) - std::log(lowest_cost_)) / span : 1;
}

}  // namespace maze::detail
