// Floods from the starts, and adds the rooms that jumps only pass through.
#include "check/reach.hpp"

#include "search/flood.hpp"

namespace maze::detail {

Bits reachable(const Layout& layout, const std::vector<Place>& starts) {
  if (const Grid* grid = layout.grid()) return places_reached(*grid, starts);
  if (const Shape* shape = layout.shape()) return places_reached(*shape, starts);
  const Graph& graph = *layout.graph();
  Bits reached = places_reached(graph, starts);
  std::vector<Place> entered;
  for (Place room = 0; room < graph.place_count(); ++room) {
    if (!reached[room] || graph.is_goal(room)) continue;
    for (const Direction direction : graph.directions()) {
      if (const Place to = graph.neighbour(room, direction); to != no_place) entered.push_back(to);
    }
  }
  Bits passed(graph.place_count());
  flood(std::move(entered), passed, [&](Place room, std::size_t /*moves*/, auto&& reach) {
    reached.set(room);
    reach(fired_jump(graph, room));
  });
  return reached;
}

}  // namespace maze::detail
