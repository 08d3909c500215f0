#include "draw/scene.hpp"

#include <unordered_map>

#include "base/text.hpp"
#include "model/geometry.hpp"

namespace maze::detail {
namespace {

Plan plan_to_draw(const Layout& layout) {
  auto plan = Plan::of(layout);
  if (!plan) throw Error("these rooms fit no grid", "draw them for Graphviz", {"output=maze.dot"});
  return std::move(*plan);
}

WallStyle style_for(bool on_lattice, std::optional<WallStyle> wanted) {
  if (wanted == WallStyle::walls && !on_lattice)
    throw Error("these tiles are not cells with walls between them, so the walls cannot be thin",
                "draw them as whole tiles", {"style=blocks"});
  return wanted.value_or(on_lattice ? WallStyle::walls : WallStyle::blocks);
}

}  // namespace

Scene::Scene(const Layout& layout, const DrawOptions& options)
    : Scene(layout, plan_to_draw(layout), options) {}

Scene::Scene(const Layout& layout, Plan plan, const DrawOptions& options)
    : tiles(plan.tiles()),
      style(style_for(layout.graph() != nullptr || lattice_cells(tiles), options.style)),
      plan_(std::move(plan)),
      shows_rooms_(layout.graph() != nullptr),
      overlay_(layout, options) {
  // Thin walls would squeeze every second tile, and its tint with it.
  if (shows_costs() && !options.style) style = WallStyle::blocks;
  if (shows_rooms_ && !layout.graph()->cells()) add_links(*layout.graph(), GoalMap(layout));
  if (options.solution) add_routes(layout);
  if (options.openings) add_openings();
}

void Scene::add_links(const Graph& graph, const GoalMap& map) {
  for (Place room = 0; room < graph.place_count(); ++room) {
    const Position tile = plan_.tile_of(room);
    labels.push_back({tile, graph.name(room)});
    for (const Direction direction : directions) {
      const Place to = graph.neighbour(room, direction);
      if (to == no_place) continue;
      if (!plan_.is_straight(room, direction)) {
        curves.push_back(
            {tile, plan_.tile_of(to), std::nullopt,
             concat(name_of(direction), " from ", graph.name(room), " leads to ", graph.name(to))});
      } else if (graph.neighbour(to, opposite(direction)) != room) {
        one_ways.push_back({tile + direction, direction});
      }
    }
    if (const Place to = graph.jump(room); to != no_place) {
      curves.push_back({tile, plan_.tile_of(to), map.jump_kind(room),
                        concat(name_of(map.jump_kind(room)), " from ", graph.name(room), " to ",
                               graph.name(to))});
    }
  }
}

void Scene::add_routes(const Layout& layout) {
  const auto tile_of = [this](Place place) { return tiles.place(plan_.tile_of(place)); };
  for (const Branch& branch : overlay_.routes()) {
    routes.push_back({tile_of(branch.from)});
    for_each_move(layout, branch, [&](const BranchMove& move) {
      if (!shows_rooms_) return routes.back().push_back(move.landing);
      const bool straight = plan_.is_straight(move.from, move.direction);
      if (straight) {
        routes.back().push_back(tiles.place(plan_.tile_of(move.from) + move.direction));
        routes.back().push_back(tile_of(move.entered));
      }
      if (!straight || move.landing != move.entered) routes.push_back({tile_of(move.landing)});
    });
  }
}

std::optional<Scene::Opening> Scene::opening_for(Position end, bool is_entrance) const {
  // In at the top and out at the bottom, where there is a choice.
  constexpr std::array choices{Direction::north, Direction::west, Direction::east,
                               Direction::south};
  std::optional<Opening> cut;
  for (const Direction choice : choices) {
    const Direction outward = is_entrance ? choice : opposite(choice);
    const Position next = end + outward;
    if (!tiles.contains(next)) return Opening{end, outward, is_entrance};
    if (tiles.contains(next + outward) || needs_frame()) continue;
    if (tiles.is_open(next)) return Opening{next, outward, is_entrance};
    // A gap beside an open tile would be a new way through the maze.
    const auto leads_on = [&](Direction way) {
      return way != opposite(outward) && tiles.is_open(next + way);
    };
    if (!cut && std::none_of(directions.begin(), directions.end(), leads_on))
      cut = {next, outward, is_entrance};
  }
  return cut;
}

void Scene::add_openings() {
  std::vector<std::uint64_t> words(tiles.words().begin(), tiles.words().end());
  const auto is_start = [this](Place tile) {
    return std::binary_search(tiles.ends().starts.begin(), tiles.ends().starts.end(), tile);
  };
  std::unordered_map<Place, Place> gaps;  // by end
  const auto open = [&](Place end) {
    const auto opening = opening_for(tiles.position(end), is_start(end));
    if (!opening || (is_start(end) && tiles.is_goal(end))) return false;
    const Place gap = tiles.place(opening->tile);
    if (gap != end && (is_start(gap) || tiles.is_goal(gap))) return false;
    words[gap / 64] |= std::uint64_t{1} << (gap % 64);
    if (gap != end) gaps[end] = gap;
    openings.push_back(*opening);
    return true;
  };
  Ends marked = tiles.ends();
  std::erase_if(marked.starts, open);
  std::erase_if(marked.goals, open);
  // Each gap is added to one route, so that no passage is drawn twice.
  for (std::vector<Place>& run : routes) {
    if (auto gap = gaps.extract(run.front())) run.insert(run.begin(), gap.mapped());
    if (auto gap = gaps.extract(run.back())) run.push_back(gap.mapped());
  }
  tiles = Grid(tiles.size(), std::move(words), std::move(marked));
}

Ends Scene::ends_in_openings() const {
  Ends ends = tiles.ends();
  for (const Opening& opening : openings)
    (opening.is_entrance ? ends.starts : ends.goals).push_back(tiles.place(opening.tile));
  return ends;
}

std::optional<double> Scene::heat(Position tile) const {
  if (!has_heat() || !tiles.is_open(tile)) return std::nullopt;
  if (!shows_rooms_) return overlay_.heat(tiles.place(tile));
  // A passage takes the shade of the room below it or to its right.
  return overlay_.heat(plan_.place_at({tile.row / 2, tile.column / 2}));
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
  if (style == WallStyle::blocks || !shows_rooms_) return true;
  return std::any_of(compass_points.begin(), compass_points.end(),
                     [&](Direction direction) { return tiles.is_open(tile + direction); });
}

}  // namespace maze::detail
