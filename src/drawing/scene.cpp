#include "drawing/scene.hpp"

#include <algorithm>

#include "maze/geometry.hpp"
#include "maze/text.hpp"
#include "model/form.hpp"

namespace maze::detail {
namespace {

std::optional<Plan> plan_to_draw(const Layout& layout) {
  auto plan = Plan::of(layout);
  if (!plan && layout.shape() == nullptr)
    throw Error("these rooms fit no grid", "draw them for Graphviz", {"output=maze.dot"});
  return plan;
}

WallStyle style_for(const Layout& layout, std::optional<WallStyle> wanted) {
  if (layout.shape() != nullptr && wanted == WallStyle::blocks)
    throw Error("a shape is drawn with thin walls, not as whole tiles", "leave out the style",
                {"style"});
  const bool can_be_thin = layout.grid() == nullptr || lattice_cells(*layout.grid());
  if (wanted == WallStyle::walls && !can_be_thin)
    throw Error("these tiles are not cells with walls between them, so the walls cannot be thin",
                "draw them as whole tiles", {"style=blocks"});
  return wanted.value_or(can_be_thin ? WallStyle::walls : WallStyle::blocks);
}

/// The unit vector at right angles to a side, out of its cell.
Point normal_of(const Shape::Side& side) { return across(unit(side.from - side.to)); }

}  // namespace

Shape::Side side_of(const Shape& shape, Place cell, Direction direction) {
  const std::vector<Shape::Side> sides = shape.sides(cell);
  return *std::ranges::find(sides, direction, &Shape::Side::direction);
}

Scene::Scene(Layout maze, const DrawOptions& options)
    : layout(std::move(maze)),
      style(style_for(layout, options.style)),
      marked_ends(layout.ends()),
      plan_(plan_to_draw(layout)),
      has_rooms_(form_of(layout) == MazeForm::rooms),
      overlay_(layout, options) {
  if (plan_) {
    marked_ends = tiles_.emplace(plan_->tiles()).ends();
  } else {
    const auto [top_left, bottom_right] = shape()->bounds();
    shape_bounds_ = {top_left, bottom_right - top_left};
    woven = shape()->is_woven();
  }
  // Thin walls would squeeze every second tile, and its tint with it.
  if (shows_costs() && !options.style) style = WallStyle::blocks;
  if (has_rooms_ && !layout.graph()->cells()) add_links(*layout.graph());
  add_routes();
  if (options.openings) plan_ ? open_tiles() : open_shape();
}

Place Scene::shown_at(Place place) const {
  return has_rooms_ ? tiles().place(plan_->tile_of(place)) : place;
}

void Scene::add_links(const Graph& graph) {
  const GoalMap map(layout);  // a jump is a ladder or a snake by whether it leads nearer a goal
  for (Place room = 0; room < graph.place_count(); ++room) {
    labels.push_back({shown_at(room), graph.name(room)});
    for (const Direction direction : directions) {
      const Place to = graph.neighbour(room, direction);
      if (to == no_place) continue;
      if (!plan_->is_straight(room, direction)) {
        curves.push_back(
            {shown_at(room), shown_at(to), std::nullopt,
             concat(name_of(direction), " from ", graph.name(room), " leads to ", graph.name(to))});
      } else if (graph.neighbour(to, opposite(direction)) != room) {
        one_ways.push_back({tiles().place(plan_->tile_of(room) + direction), direction});
      }
    }
    if (const Place to = graph.jump(room); to != no_place) {
      curves.push_back({shown_at(room), shown_at(to), map.jump_kind(room),
                        concat(name_of(map.jump_kind(room)), " from ", graph.name(room), " to ",
                               graph.name(to))});
    }
  }
}

void Scene::add_routes() {
  for (const Branch& branch : overlay_.routes()) {
    routes.push_back({shown_at(branch.from)});
    for_each_move(layout, branch, [&](const BranchMove& move) {
      if (!has_rooms_) return routes.back().push_back(move.landing);
      const bool straight = plan_->is_straight(move.from, move.direction);
      if (straight) {
        routes.back().push_back(tiles().place(plan_->tile_of(move.from) + move.direction));
        routes.back().push_back(shown_at(move.entered));
      }
      if (!straight || move.landing != move.entered) routes.push_back({shown_at(move.landing)});
    });
  }
}

Box Scene::bounds() const {
  if (shape() != nullptr) return shape_bounds_;
  const int extra = style == WallStyle::walls ? -1 : needs_frame() ? 2 : 0;
  return {{}, {(tiles().columns() + extra) / 2.0, (tiles().rows() + extra) / 2.0}};
}

Point Scene::outward(Place place, const Opening& opening) const {
  return shape() != nullptr ? normal_of(side_of(*shape(), place, opening.side))
                            : step_of(opening.side);
}

std::optional<double> Scene::heat(Place place) const {
  if (!has_heat() || (tiles_ && !tiles_->is_open(place))) return std::nullopt;
  if (!has_rooms_) return overlay_.heat(place);
  // A passage takes the shade of the room below it or to its right.
  const Position tile = tiles().position(place);
  return overlay_.heat(plan_->place_at({tile.row / 2, tile.column / 2}));
}

bool Scene::needs_frame() const {
  const int bottom = tiles().rows() - 1;
  const int right = tiles().columns() - 1;
  const std::array<Position, 4> corners{{{0, 0}, {0, right}, {bottom, 0}, {bottom, right}}};
  return std::ranges::any_of(corners, [this](Position corner) { return tiles().is_open(corner); });
}

bool Scene::shows_wall(Position tile) const {
  if (!tiles().contains(tile) || tiles().is_open(tile)) return false;
  if (style == WallStyle::blocks || !has_rooms_) return true;
  return std::ranges::any_of(
      compass_points, [&](Direction direction) { return tiles().is_open(tile + direction); });
}

}  // namespace maze::detail
