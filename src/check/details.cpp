// Adds regions, jumps and routes to the result of `check`.
#include "check/details.hpp"

#include "check/reach.hpp"
#include "maze/solve.hpp"
#include "search/routes/goal_map.hpp"

namespace maze::detail {
namespace {

std::vector<Place> region_around(const Layout& layout, const std::vector<Place>& places) {
  const Bits reached = reachable(layout, places);
  std::vector<Place> region;
  for (Place place = 0; place < reached.size() && region.size() < most_listed_places; ++place) {
    if (reached[place]) region.push_back(place);
  }
  return region;
}

std::vector<Jump> list_jumps(const Graph& graph) {
  const GoalMap map(graph);
  std::vector<Jump> jumps;
  for (Place room = 0; room < graph.place_count() && jumps.size() < most_listed_places; ++room) {
    if (graph.jump(room) != no_place)
      jumps.push_back({room, graph.jump(room), map.jump_kind(room)});
  }
  return jumps;
}

/// A route is given whole or not at all, and one that is too long is not even looked for.
std::vector<std::vector<Place>> list_routes(const Layout& layout, const Figures& figures) {
  std::vector<Place> starts;
  std::size_t length = 0;
  for (std::size_t i = 0; i < figures.shortest.size(); ++i) {
    const auto moves = figures.shortest[i];
    if (!moves || length + *moves >= most_listed_places) continue;
    length += *moves + 1;
    starts.push_back(layout.starts()[i]);
  }
  std::vector<std::vector<Place>> routes;
  if (starts.empty()) return routes;
  length = 0;
  for (const Solution& solution : solve(layout.with_ends({starts, layout.goals()}))) {
    std::vector<Place> route = trace(layout, solution.from, solution.route);
    length += route.size();  // jumps make it longer than its moves
    if (length > most_listed_places) break;
    routes.push_back(std::move(route));
  }
  return routes;
}

}  // namespace

CheckDetails check_in_detail(const Document& document, const Progress& progress) {
  const Layout& layout = document.layout;
  CheckDetails found = check_with_places(document, progress);
  for (std::size_t i = 0; i < found.sites.size(); ++i) {
    const std::string& code = found.result.findings[i].code;
    if (code == "no-route" || code == "stuck-start" || code == "trap")
      found.sites[i].region = region_around(layout, found.sites[i].places);
  }
  const Figures& figures = found.result.figures;
  if (figures.snakes + figures.ladders > 0) found.jumps = list_jumps(*layout.graph());
  found.routes = list_routes(layout, figures);
  return found;
}

}  // namespace maze::detail
