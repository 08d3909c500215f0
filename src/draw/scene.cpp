#include "draw/scene.hpp"

#include "maze/solve.hpp"
#include "model/ends.hpp"
#include "model/geometry.hpp"
#include "model/plan.hpp"

namespace maze::detail {

Scene::Scene(const Layout& layout, const DrawOptions& options)
    : tiles(layout.grid() != nullptr ? *layout.grid() : Grid({1, 1}, {0})) {
  if (const Graph* graph = layout.graph()) {
    const auto plan = Plan::of(layout);
    if (!plan)
      throw Error("these rooms fit no grid", "draw them for Graphviz", {"output=maze.dot"});
    tiles = plan->tiles();
    for (Place room = 0; room < graph->place_count(); ++room)
      room_tiles_.push_back(tiles.place(plan->tile_of(room)));
    if (!graph->cells()) add_links(*graph, GoalMap(layout));
  }
  const bool on_lattice = layout.graph() != nullptr || lattice_cells(tiles);
  style = options.style.value_or(on_lattice ? WallStyle::walls : WallStyle::blocks);
  if (style == WallStyle::walls && !on_lattice)
    throw Error("these tiles are not cells with walls between them, so the walls cannot be thin",
                "draw them as whole tiles", {"style=blocks"});
  if (options.solution) add_routes(layout, options.progress);
  if (!options.heat) return;

  if (layout.goals().empty())
    throw Error("heat shows the distance from a goal, and the maze has none", "choose one", {"to"});
  heat_.emplace(layout);
  farthest_ = heat_->farthest();
  if (!room_tiles_.empty()) tile_rooms_.assign(tiles.place_count(), no_place);
  for (Place room = 0; room < room_tiles_.size(); ++room) {
    // A passage takes the shade of one of its rooms.
    tile_rooms_[room_tiles_[room]] = room;
    for (const Direction direction : directions)
      tile_rooms_[tiles.place(tile_of(room) + direction)] = room;
  }
}

void Scene::add_links(const Graph& graph, const GoalMap& map) {
  for (Place room = 0; room < graph.place_count(); ++room) {
    const Position tile = tile_of(room);
    labels.push_back({tile, graph.name(room)});
    for (const Direction direction : directions) {
      const Place to = graph.neighbour(room, direction);
      if (to == no_place) continue;
      if (tile_of(to) != tile + direction + direction) {
        curves.push_back(
            {tile, tile_of(to), std::nullopt,
             concat(name_of(direction), " from ", graph.name(room), " leads to ", graph.name(to))});
      } else if (graph.neighbour(to, opposite(direction)) != room) {
        one_ways.push_back({tile + direction, direction});
      }
    }
    if (const Place to = graph.jump(room); to != no_place) {
      curves.push_back({tile, tile_of(to), map.jump_kind(room),
                        concat(name_of(map.jump_kind(room)), " from ", graph.name(room), " to ",
                               graph.name(to))});
    }
  }
}

void Scene::add_routes(const Layout& layout, const Progress& progress) {
  for (const Solution& solution : solve(layout, {.progress = progress})) {
    if (!solution.moves) continue;
    if (layout.grid() != nullptr) {
      routes.push_back(trace(layout, solution.from, solution.route));
      continue;
    }
    const auto begin_run = [this](Place room) { routes.push_back({room_tiles_[room]}); };
    Place room = solution.from;
    begin_run(room);
    for (const Direction direction : solution.route) {
      const Position passage = tile_of(room) + direction;
      const Place entered = layout.graph()->neighbour(room, direction);
      if (tile_of(entered) == passage + direction) {
        routes.back().insert(routes.back().end(), {tiles.place(passage), room_tiles_[entered]});
      } else {
        begin_run(entered);
      }
      room = make_move(*layout.graph(), room, direction,
                       [&](Place /*from*/, Place to) { begin_run(to); });
    }
  }
}

std::optional<double> Scene::heat(Position tile) const {
  if (!heat_ || !tiles.is_open(tile)) return std::nullopt;
  const Place place = tile_rooms_.empty() ? tiles.place(tile) : tile_rooms_[tiles.place(tile)];
  if (!heat_->has_route(place)) return std::nullopt;
  return static_cast<double>(heat_->distance(place)) / farthest_;
}

bool Scene::needs_frame() const {
  const int bottom = tiles.rows() - 1;
  const int right = tiles.columns() - 1;
  const std::array<Position, 4> corners{{{0, 0}, {0, right}, {bottom, 0}, {bottom, right}}};
  return std::any_of(corners.begin(), corners.end(),
                     [this](Position corner) { return tiles.is_open(corner); });
}

bool Scene::shows_wall(Position tile) const {
  if (!tiles.contains(tile) || tiles.is_open(tile)) return false;
  if (style == WallStyle::blocks || room_tiles_.empty()) return true;
  for (int row = tile.row - 1; row <= tile.row + 1; ++row) {
    for (int column = tile.column - 1; column <= tile.column + 1; ++column) {
      if (tiles.is_open(Position{row, column})) return true;
    }
  }
  return false;
}

}  // namespace maze::detail
