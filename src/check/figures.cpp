// Counts the features of each form of maze in one pass.
#include "check/figures.hpp"

#include "base/disjoint_sets.hpp"
#include "search/flood.hpp"

namespace maze::detail {
namespace {

void count_place(const auto& form, Place place, int exits, Figures& figures) {
  const auto& starts = form.ends().starts;
  ++figures.places;
  if (exits >= 3) ++figures.junctions;
  if (exits == 1 && !form.is_goal(place) &&
      !std::binary_search(starts.begin(), starts.end(), place))
    ++figures.dead_ends;
}

template <class Form>
Figures measure_passages(const Form& form) {
  Figures figures;
  DisjointSets regions(form.place_count());
  for (Place place = 0; place < form.place_count(); ++place) {
    int exits = 0;
    for (const Direction direction : form.directions()) {
      const Place to = form.neighbour(place, direction);
      if (to == no_place || to == place) continue;
      ++exits;
      // Every passage of a shape has a way back, though not always the opposite one.
      const bool is_two_way =
          std::is_same_v<Form, Shape> || form.neighbour(to, opposite(direction)) == place;
      const bool is_counted = is_two_way && to < place;
      if (!is_counted && !regions.join(place, to)) ++figures.loops;
    }
    count_place(form, place, exits, figures);
  }
  return figures;
}

}  // namespace

Figures measure(const Grid& grid) {
  Figures figures{.size = grid.size()};
  std::size_t half_passages = 0;
  std::size_t regions = 0;
  Bits seen(grid.place_count());
  for (Place first = 0; first < grid.place_count(); ++first) {
    if (!grid.is_open(first) || seen[first]) continue;
    ++regions;
    flood({first}, seen, [&](Place tile, std::size_t /*moves*/, auto&& reach) {
      const Position at = grid.position(tile);
      int exits = 0;
      for (const Direction direction : directions) {
        if (!grid.is_open(at + direction)) continue;
        ++exits;
        reach(grid.place(at + direction));
      }
      half_passages += static_cast<std::size_t>(exits);
      count_place(grid, tile, exits, figures);
    });
  }
  // The cycle rank of a graph is its edges, plus its components, less its nodes.
  figures.loops = half_passages / 2 + regions - figures.places;
  return figures;
}

Figures measure(const Shape& shape) { return measure_passages(shape); }

Figures measure(const Graph& graph, const GoalMap& map) {
  Figures figures = measure_passages(graph);
  figures.size = graph.cells();
  for (Place room = 0; room < graph.place_count(); ++room) {
    if (graph.jump(room) != no_place)
      ++(map.jump_kind(room) == JumpKind::ladder ? figures.ladders : figures.snakes);
  }
  return figures;
}

}  // namespace maze::detail
