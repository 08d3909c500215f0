// Draws the floor, the routes and the walls of a scene that is made of tiles.
#include <set>

#include "drawing/palette.hpp"
#include "drawing/scene_drawing.hpp"

namespace maze::detail {
namespace {

class TileDrawer {
 public:
  TileDrawer(Drawing& drawing, const Projection& view)
      : drawing_(drawing),
        view_(view),
        scene_(view.scene),
        tiles_(scene_.tiles()),
        cell_(view.corridor()) {}

  void draw() {
    if (scene_.has_heat() || scene_.shows_costs()) add_ground();
    add_routes();
    // Thin walls go over the curves, where a gap would look like a door; blocks would hide them.
    if (scene_.style == WallStyle::blocks) add_blocks();
    add_curves(drawing_, view_);
    if (scene_.style == WallStyle::walls) add_thin_walls();
  }

 private:
  [[nodiscard]] Box box(Position first, Position last) const { return view_.box(first, last); }
  [[nodiscard]] Point centre(Position tile) const { return box(tile, tile).centre(); }

  void add_ground() {
    // Each box overlaps those still to come, or seams would show between them.
    const Point overlap{0.02 * cell_, 0.02 * cell_};
    for (Place place = 0; place < tiles_.place_count(); ++place) {
      const Position tile = tiles_.position(place);
      const auto heat = scene_.heat(place);
      if (const auto cost = scene_.relative_cost(tile); heat || cost)
        drawing_.fill(Contour().add_box({box(tile, tile).corner, box(tile, tile).extent + overlap}),
                      heat ? palette::heat(*heat) : palette::cost_tint(cost.value_or(0)));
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
      Stroke line{{}, palette::wall, view_.metrics.wall, 0, view_.metrics.square_ends};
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

  /// A ring of tiles around the maze, except those outside its openings.
  void add_frame(Contour& walls) const {
    std::set<std::pair<int, int>> gaps;
    for (const auto& [tile, opening] : scene_.openings) {
      const Position gap = tiles_.position(tile) + opening.side;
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
    return tiles_.place_count() > 2500 ? 0.55 : 0.32;  // from about 25 cells a side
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

  Drawing& drawing_;
  const Projection& view_;
  const Scene& scene_;
  const Grid& tiles_;
  double cell_;
};

}  // namespace

void add_tiles(Drawing& drawing, const Projection& view) { TileDrawer(drawing, view).draw(); }

}  // namespace maze::detail
