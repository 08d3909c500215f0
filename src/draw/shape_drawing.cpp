#include "draw/shape_drawing.hpp"

#include <algorithm>
#include <utility>

#include "draw/marks.hpp"

namespace maze::detail {
namespace {

/// In steps. Readers of SVG refuse a single path of many megabytes.
constexpr std::size_t longest_path = 100'000;

class ShapeDrawer {
 public:
  ShapeDrawer(const ShapeScene& scene, ShapeMetrics metrics)
      : scene_(scene),
        shape_(scene.shape()),
        metrics_(metrics),
        drawing_{metrics.extent(scene)},
        origin_(metrics.in_picture(scene, {})) {}

  Drawing draw() && {
    if (scene_.woven) add_ground();
    if (scene_.overlay.has_heat()) add_heat();
    add_routes();
    Contour walls;
    for (Place cell = 0; cell < shape_.place_count(); ++cell) {
      scene_.woven ? add_corridor_walls(walls, cell) : add_shared_walls(walls, cell);
      if (walls.steps.size() > longest_path || cell + 1 == shape_.place_count())
        drawing_.stroke(std::exchange(walls, {}), palette::wall, metrics_.wall);
    }
    add_ends(drawing_, marked(scene_.layout.starts()), marked(scene_.layout.goals()),
             metrics_.emphasis * (scene_.corridor_share() * metrics_.pitch - metrics_.wall));
    for (const auto& [cell, opening] : scene_.openings)
      add_opening_arrow(drawing_, at(middle_of(opening.side)), opening.outward(), metrics_.arrow,
                        opening.is_entrance);
    return std::move(drawing_);
  }

 private:
  [[nodiscard]] Point at(Point in_plane) const { return origin_ + metrics_.pitch * in_plane; }
  [[nodiscard]] Point centre(Place cell) const { return at(shape_.centre(cell)); }

  [[nodiscard]] std::vector<Point> marked(const std::vector<Place>& ends) const {
    std::vector<Point> points;
    for (const Place end : ends) {
      if (!scene_.openings.contains(end)) points.push_back(centre(end));
    }
    return points;
  }

  [[nodiscard]] bool is_open(Place cell, const Shape::Side& side) const {
    if (shape_.neighbour(cell, side.direction) != no_place) return true;
    const auto opening = scene_.openings.find(cell);
    return opening != scene_.openings.end() && opening->second.side.direction == side.direction;
  }

  [[nodiscard]] bool has_tunnel_below(Place cell, const Shape::Side& side) const {
    return side.beside != no_place &&
           shape_.passes_under(side.beside, opposite(side.direction)) == cell;
  }

  void follow(Contour& path, const Shape::Side& side) const {
    // Far from the centre, an arc is too flat to be told from a line, which is a third the size.
    const bool bulges = side.curved && length_of(side.from) < 60;
    path.go_to(at(side.from));
    bulges ? path.arc_to(origin_, at(side.to)) : path.line_to(at(side.to));
  }

  /// A wall between two cells is drawn by the first of them.
  void add_shared_walls(Contour& walls, Place cell) const {
    for (const Shape::Side& side : shape_.sides(cell)) {
      if (side.beside > cell && !is_open(cell, side)) follow(walls, side);
    }
  }

  /// A side of the smaller square that a woven corridor takes, and its way to the cell's edge.
  struct InnerSide {
    Point from;
    Point to;
    Point out;
  };

  [[nodiscard]] InnerSide inner(Place cell, const Shape::Side& side) const {
    const double share = scene_.corridor_share();
    const Point middle = centre(cell);
    return {middle + share * (at(side.from) - middle), middle + share * (at(side.to) - middle),
            (1 - share) * (at(middle_of(side)) - middle)};
  }

  /// Goes round the corridor. Where two closed sides meet, their corner is rounded.
  void trace_corridor(Contour& path, Place cell, bool across_doors) const {
    const std::vector<Shape::Side> sides = shape_.sides(cell);
    const double radius = 0.28 * metrics_.pitch;
    for (std::size_t i = 0; i < sides.size(); ++i) {
      const auto [from, to, out] = inner(cell, sides[i]);
      if (is_open(cell, sides[i])) {
        path.go_to(from).line_to(from + out);
        across_doors ? path.line_to(to + out) : path.go_to(to + out);
        path.line_to(to);
        continue;
      }
      const Point along = radius * unit(to - from);
      path.go_to(is_open(cell, sides[(i + 3) % 4]) ? from : from + along);
      if (is_open(cell, sides[(i + 1) % 4])) {
        path.line_to(to);
      } else {
        path.line_to(to - along).bend_to(to, to + across(along));
      }
    }
  }

  void add_corridor_walls(Contour& walls, Place cell) const {
    trace_corridor(walls, cell, false);
    for (const Shape::Side& side : shape_.sides(cell)) {
      if (!has_tunnel_below(cell, side)) continue;
      const auto [from, to, out] = inner(cell, side);
      walls.add_line(from, from + out).add_line(to, to + out);
    }
  }

  /// Calls `visit(path, owner)` for each piece of a cell's floor, with the cell that it is part
  /// of: the mouth of a tunnel belongs to the next one.
  void for_each_floor(Place cell, auto&& visit) const {
    Contour floor;
    if (scene_.woven) trace_corridor(floor, cell, true);
    for (const Shape::Side& side : shape_.sides(cell)) {
      if (!scene_.woven) follow(floor, side);
      if (!has_tunnel_below(cell, side)) continue;
      const auto [from, to, out] = inner(cell, side);
      visit(Contour().add_line(std::array{from, from + out, to + out, to}).close(), side.beside);
    }
    visit(floor.close(), cell);
  }

  /// Without a tint, the gaps between woven corridors would look like corridors too. Many cells
  /// share one path, so that no seams show between them.
  void add_ground() {
    std::vector<Contour> floors;
    Contour ground;
    for (Place cell = 0; cell < shape_.place_count(); ++cell) {
      if (floors.empty() || floors.back().steps.size() > longest_path) {
        drawing_.fill(std::exchange(ground, {}), palette::ground);
        floors.emplace_back();
      }
      ground.add_box({at(shape_.centre(cell) - Point{0.5, 0.5}), metrics_.pitch * Point{1, 1}});
      for_each_floor(cell, [&steps = floors.back().steps](const Contour& floor, Place /*owner*/) {
        steps.insert(steps.end(), floor.steps.begin(), floor.steps.end());
      });
    }
    drawing_.fill(std::move(ground), palette::ground);
    for (Contour& floor : floors) drawing_.fill(std::move(floor), palette::paper);
  }

  void add_heat() {
    for (Place cell = 0; cell < shape_.place_count(); ++cell) {
      for_each_floor(cell, [this](const Contour& floor, Place owner) {
        const auto heat = scene_.overlay.heat(owner);
        if (!heat) return;
        drawing_.fill(floor, palette::heat(*heat));
        // An edge of the same colour covers the seam between two cells.
        drawing_.stroke(floor, palette::heat(*heat), metrics_.wall / 2);
      });
    }
  }

  [[nodiscard]] Point door(Place cell, Direction direction) const {
    const std::vector<Shape::Side> sides = shape_.sides(cell);
    return at(middle_of(*std::find_if(sides.begin(), sides.end(), [direction](const auto& side) {
      return side.direction == direction;
    })));
  }

  /// Where a route begins or ends: in the cell's opening, if it has one of that kind.
  [[nodiscard]] Point end_of_route(Place cell, bool is_entrance) const {
    const auto opening = scene_.openings.find(cell);
    return opening != scene_.openings.end() && opening->second.is_entrance == is_entrance
               ? at(middle_of(opening->second.side))
               : centre(cell);
  }

  /// A route bends from door to door, and so keeps inside each cell. It is hidden in a tunnel.
  void add_routes() {
    const double share = shape_.place_count() > 1000 && !scene_.woven ? 0.45 : 0.35;
    for (const Branch& branch : scene_.overlay.routes()) {
      Contour line;
      line.go_to(end_of_route(branch.from, true));
      Place last = branch.from;
      for_each_move(scene_.layout, branch, [&](const BranchMove& move) {
        line.bend_to(centre(move.from), door(move.from, move.direction));
        if (shape_.passes_under(move.from, move.direction) != no_place)
          line.go_to(door(move.landing, opposite(move.direction)));
        last = move.landing;
      });
      line.bend_to(centre(last), end_of_route(last, false));
      drawing_.stroke(std::move(line), palette::route, share * metrics_.pitch);
    }
  }

  const ShapeScene& scene_;
  const Shape& shape_;
  ShapeMetrics metrics_;
  Drawing drawing_;
  Point origin_;
};

}  // namespace

ShapeMetrics ShapeMetrics::of(const ShapeScene& scene, double pitch) {
  const double arrow = scene.openings.empty() ? 0 : 0.9 * pitch;
  return {pitch, pitch / (scene.woven ? 12 : 8), arrow + pitch / 2, arrow};
}

Drawing drawing_of(const ShapeScene& scene, ShapeMetrics metrics) {
  return ShapeDrawer(scene, metrics).draw();
}

}  // namespace maze::detail
