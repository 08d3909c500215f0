#include "draw/overlay.hpp"

namespace maze::detail {

RoutesAndHeat::RoutesAndHeat(const Layout& layout, const DrawOptions& options) {
  if (options.solution) routes_ = route_tree(layout, options.progress);
  if (options.solution && routes_.empty() && options.warn)
    options.warn(
        {.severity = Severity::note, .code = "no-route", .message = "there is no route to draw"});
  if (!options.heat) return;
  if (layout.goals().empty())
    throw Error("heat shows the distance from a goal, and the maze has none", "choose one", {"to"});
  heat_.emplace(layout);
}

std::optional<double> RoutesAndHeat::heat(Place place) const {
  if (!heat_ || place == no_place || !heat_->has_route(place)) return std::nullopt;
  return static_cast<double>(heat_->distance(place)) / heat_->farthest();
}

}  // namespace maze::detail
