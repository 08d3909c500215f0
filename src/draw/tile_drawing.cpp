#include "draw/tile_drawing.hpp"

#include <set>

#include "draw/marks.hpp"

namespace maze::detail {
namespace {

class TileDrawer {
 public:
  TileDrawer(const Scene& scene, Metrics metrics)
      : scene_(scene),
        tiles_(scene.tiles),
        metrics_(metrics),
        cell_(metrics.odd),
        drawing_{metrics.extent(scene.tiles.size())} {}

  Drawing draw() && {
    if (scene_.has_heat() || scene_.shows_costs()) add_ground();
    add_routes();
    // Thin walls go over the arrows, where a gap would look like a door; blocks would hide them.
    if (scene_.style == WallStyle::blocks) add_blocks();
    for (const bool ladders : {true, false}) {  // which are wide, and would hide the rest
      for (const Scene::Curve& curve : scene_.curves) {
        if ((curve.jump == JumpKind::ladder) == ladders)
          add_curve(drawing_, centre(curve.from), centre(curve.to), curve.jump, cell_);
      }
    }
    if (scene_.style == WallStyle::walls) add_thin_walls();
    for (const Scene::OneWay& passage : scene_.one_ways)
      add_arrowhead(drawing_, centre(passage.tile), step_of(passage.direction), 0.24 * cell_,
                    palette::wall);
    // Rooms have their names in a corner, so their marks leave room for that.
    add_ends(drawing_, centres(tiles_.ends().starts), centres(tiles_.ends().goals),
             (scene_.labels.empty() ? metrics_.emphasis : 0.66) * cell_);
    for (const auto& [tile, outward, is_entrance] : scene_.openings) {
      const double to_edge = metrics_.even / 2.0 + (scene_.needs_frame() ? cell_ : 0);
      add_opening_arrow(drawing_, centre(tile) + to_edge * step_of(outward), step_of(outward),
                        metrics_.arrow, is_entrance);
    }
    for (const Scene::Label& label : scene_.labels) {
      const auto heat = scene_.heat(label.tile);
      drawing_.marks.emplace_back(Text{.at = corner(label.tile) + cell_ * Point{0.07, 0.23},
                                       .text = label.text,
                                       .font = {label_share * cell_},
                                       .alignment = align::left,
                                       .most_width = 0.86 * cell_,
                                       .backing = heat ? palette::heat(*heat) : palette::paper});
    }
    return std::move(drawing_);
  }

 private:
  [[nodiscard]] Point corner(Position tile) const {
    return {static_cast<double>(metrics_.begin(tile.column)),
            static_cast<double>(metrics_.begin(tile.row))};
  }
  [[nodiscard]] Box box(Position first, Position last) const {
    return {corner(first), corner({last.row + 1, last.column + 1}) - corner(first)};
  }
  [[nodiscard]] Point centre(Position tile) const { return box(tile, tile).centre(); }
  [[nodiscard]] std::vector<Point> centres(const std::vector<Place>& tiles) const {
    std::vector<Point> points;
    points.reserve(tiles.size());
    for (const Place tile : tiles) points.push_back(centre(tiles_.position(tile)));
    return points;
  }

  void add_ground() {
    // Each box overlaps those still to come, or seams would show between them.
    const Point overlap{0.02 * cell_, 0.02 * cell_};
    for (Place place = 0; place < tiles_.place_count(); ++place) {
      const Position tile = tiles_.position(place);
      const auto heat = scene_.heat(tile);
      if (const auto dearness = scene_.dearness(tile); heat || dearness)
        drawing_.fill(Contour().add_box({corner(tile), box(tile, tile).extent + overlap}),
                      heat ? palette::heat(*heat) : palette::dear_ground(dearness.value_or(0)));
    }
  }

  /// Calls `visit(first, last)` for each run of walls from `at` onward in a direction.
  void for_each_run(Position at, Direction direction, auto&& visit) const {
    for (; tiles_.contains(at); at = at + direction) {
      if (!scene_.shows_wall(at)) continue;
      const Position first = at;
      while (scene_.shows_wall(at + direction)) at = at + direction;
      visit(first, at);
    }
  }

  void add_thin_walls() {
    Contour lone_posts;
    const auto add_line_of_walls = [&](Position from, Direction direction) {
      // A round end would leave a post of two pixels only grey.
      Stroke line{{}, palette::wall, 1.0 * metrics_.even, 0, metrics_.even <= 2};
      for_each_run(from, direction, [&](Position first, Position last) {
        if (first != last) {
          line.path.add_line(centre(first), centre(last));
        } else if (direction == Direction::east && !scene_.shows_wall(first + Direction::north) &&
                   !scene_.shows_wall(first + Direction::south)) {
          lone_posts.add_box(box(first, first));
        }
      });
      if (!line.path.steps.empty()) drawing_.marks.emplace_back(std::move(line));
    };
    for (int row = 0; row < tiles_.rows(); row += 2) add_line_of_walls({row, 0}, Direction::east);
    drawing_.fill(std::move(lone_posts), palette::wall);
    for (int column = 0; column < tiles_.columns(); column += 2)
      add_line_of_walls({0, column}, Direction::south);
  }

  /// A ring of tiles around the maze, but for those outside its openings.
  void add_frame(Contour& walls) const {
    std::set<std::pair<int, int>> gaps;
    for (const Scene::Opening& opening : scene_.openings) {
      const Position gap = opening.tile + opening.outward;
      gaps.emplace(gap.row, gap.column);
    }
    const auto add_side = [&](Position first, Direction direction, int length) {
      for (Position at = first; length > 0; --length, at = at + direction) {
        const Position next = at + direction;
        if (gaps.contains({at.row, at.column})) {
          first = next;
        } else if (length == 1 || gaps.contains({next.row, next.column})) {
          walls.add_box(box(first, at));
        }
      }
    };
    for (const int row : {-1, tiles_.rows()})
      add_side({row, -1}, Direction::east, tiles_.columns() + 2);
    for (const int column : {-1, tiles_.columns()})
      add_side({0, column}, Direction::south, tiles_.rows());
  }

  void add_blocks() {
    Contour walls;
    if (scene_.needs_frame()) add_frame(walls);
    for (int row = 0; row < tiles_.rows(); ++row) {
      for_each_run({row, 0}, Direction::east,
                   [&](Position first, Position last) { walls.add_box(box(first, last)); });
    }
    drawing_.fill(std::move(walls), palette::wall);
  }

  /// As a share of a cell: bold enough to be found in a large maze, and thin among names and
  /// arrows.
  [[nodiscard]] double route_width() const {
    if (!scene_.labels.empty()) return 0.13;
    return tiles_.place_count() > 2500 ? 0.55 : 0.32;
  }

  void add_routes() {
    const double radius = 0.32 * cell_;
    for (const std::vector<Place>& route : scene_.routes) {
      if (route.size() < 2) continue;
      const auto point = [&](std::size_t i) { return centre(tiles_.position(route[i])); };
      Contour line;
      line.go_to(point(0));
      for (std::size_t i = 1; i + 1 < route.size(); ++i) {
        if (route[i] - route[i - 1] == route[i + 1] - route[i]) continue;
        const Point turn = point(i);
        line.line_to(turn + radius * unit(point(i - 1) - turn))
            .bend_to(turn, turn + radius * unit(point(i + 1) - turn));
      }
      line.line_to(point(route.size() - 1));
      drawing_.stroke(std::move(line), palette::route, route_width() * cell_);
    }
  }

  const Scene& scene_;
  const Grid& tiles_;
  Metrics metrics_;
  double cell_;
  Drawing drawing_;
};

}  // namespace

Metrics Metrics::of(const Scene& scene, int pitch) {
  const int arrow = scene.openings.empty() ? 0 : pitch * 3 / 4;
  if (scene.style == WallStyle::blocks) {
    const int tile = scene.labels.empty() ? pitch / 2 : pitch * 2 / 3;
    return {tile, tile, arrow + (scene.needs_frame() ? 3 * tile / 2 : tile), 1.0 * arrow};
  }
  const int wall = std::max(2, pitch / (scene.labels.empty() ? 16 : 36) * 2);
  return {wall, pitch - wall, arrow + pitch / 2, 1.0 * arrow};
}

Drawing drawing_of(const Scene& scene, Metrics metrics) {
  return TileDrawer(scene, metrics).draw();
}

}  // namespace maze::detail
