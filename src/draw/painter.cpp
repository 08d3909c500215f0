#include "draw/painter.hpp"

#include "draw/arrows.hpp"

namespace maze::detail {
namespace {

class Painter {
 public:
  Painter(Canvas& canvas, const Scene& scene, Metrics metrics)
      : canvas_(canvas),
        scene_(scene),
        tiles_(scene.tiles),
        metrics_(metrics),
        cell_(metrics.odd) {}

  void paint() {
    paint_heat();
    paint_routes();
    // Thin walls go over the arrows, where a gap would look like a door; blocks would hide them.
    if (scene_.style == WallStyle::blocks) paint_blocks();
    for (const bool ladders : {true, false}) {  // which are wide, and would hide the rest
      for (const Scene::Curve& curve : scene_.curves) {
        if ((curve.jump == JumpKind::ladder) == ladders)
          paint_curve(canvas_, centre(curve.from), centre(curve.to), curve.jump, cell_);
      }
    }
    if (scene_.style == WallStyle::walls) paint_thin_walls();
    for (const Scene::OneWay& passage : scene_.one_ways)
      paint_arrowhead(canvas_, centre(passage.tile), unit_of(passage.direction), 0.24 * cell_,
                      palette::wall);
    // Rooms have their names in a corner, so their marks leave room for that.
    const double mark = (scene_.labels.empty() ? metrics_.emphasis : 0.66) * cell_;
    for (const Place start : tiles_.ends().starts)
      canvas_.add_circle(centre(tiles_.position(start)), 0.33 * mark);
    canvas_.fill(palette::start);
    for (const Place goal : tiles_.ends().goals)
      canvas_.add_star(centre(tiles_.position(goal)), 0.45 * mark);
    canvas_.fill(palette::goal);
    for (const Scene::Label& label : scene_.labels) {
      const Font font{0.19 * cell_};
      const Point at = corner(label.tile) + cell_ * Point{0.07, 0.23};
      const auto heat = scene_.heat(label.tile);
      canvas_.add_box({at - cell_ * Point{0.02, 0.17},
                       {std::min(canvas_.text_width(label.text, font), 0.86 * cell_) + 0.04 * cell_,
                        0.2 * cell_}});
      canvas_.fill(heat ? palette::heat(*heat) : palette::paper);
      canvas_.text(at, label.text, font, align::left, 0.86 * cell_);
    }
  }

 private:
  static Point unit_of(Direction direction) {
    const Position step = Position{} + direction;
    return {static_cast<double>(step.column), static_cast<double>(step.row)};
  }

  [[nodiscard]] Point corner(Position tile) const {
    return {static_cast<double>(metrics_.begin(tile.column)),
            static_cast<double>(metrics_.begin(tile.row))};
  }
  [[nodiscard]] Box box(Position first, Position last) const {
    return {corner(first), corner({last.row + 1, last.column + 1}) - corner(first)};
  }
  [[nodiscard]] Point centre(Position tile) const {
    return corner(tile) + 0.5 * box(tile, tile).extent;
  }

  void paint_heat() {
    // Each box overlaps those still to come, or seams would show between them.
    const Point overlap{0.02 * cell_, 0.02 * cell_};
    for (Place place = 0; place < tiles_.place_count(); ++place) {
      const Position tile = tiles_.position(place);
      const auto heat = scene_.heat(tile);
      if (!heat) continue;
      canvas_.add_box({corner(tile), box(tile, tile).extent + overlap});
      canvas_.fill(palette::heat(*heat));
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

  void paint_thin_walls() {
    // A round end would leave a post of two pixels only grey.
    if (metrics_.even <= 2) cairo_set_line_cap(canvas_.cairo(), CAIRO_LINE_CAP_SQUARE);
    std::vector<Position> lone_posts;
    const auto add = [this](Position first, Position last) {
      if (first != last) canvas_.add_line(std::array{centre(first), centre(last)});
    };
    for (int row = 0; row < tiles_.rows(); row += 2) {
      for_each_run({row, 0}, Direction::east, [&](Position first, Position last) {
        const bool lone = first == last && !scene_.shows_wall(first + Direction::north) &&
                          !scene_.shows_wall(first + Direction::south);
        if (lone) lone_posts.push_back(first);
        add(first, last);
      });
      canvas_.stroke(palette::wall, metrics_.even);
    }
    for (const Position post : lone_posts) canvas_.add_box(box(post, post));
    canvas_.fill(palette::wall);
    for (int column = 0; column < tiles_.columns(); column += 2) {
      for_each_run({0, column}, Direction::south, add);
      canvas_.stroke(palette::wall, metrics_.even);
    }
    cairo_set_line_cap(canvas_.cairo(), CAIRO_LINE_CAP_ROUND);
  }

  void paint_blocks() {
    if (scene_.needs_frame()) {
      const Box all = box({0, 0}, {tiles_.rows() - 1, tiles_.columns() - 1});
      const Point thickness{cell_, cell_};
      const Box outer{all.corner - thickness, all.extent + 2 * thickness};
      canvas_.add_box({outer.corner, {outer.extent.x, cell_}});
      canvas_.add_box({outer.corner, {cell_, outer.extent.y}});
      canvas_.add_box({all.corner + Point{-cell_, all.extent.y}, {outer.extent.x, cell_}});
      canvas_.add_box({all.corner + Point{all.extent.x, -cell_}, {cell_, outer.extent.y}});
    }
    for (int row = 0; row < tiles_.rows(); ++row) {
      for_each_run({row, 0}, Direction::east,
                   [this](Position first, Position last) { canvas_.add_box(box(first, last)); });
    }
    canvas_.fill(palette::wall);
  }

  /// As a share of a cell: bold enough to be found in a large maze, and thin among names and
  /// arrows.
  [[nodiscard]] double route_width() const {
    if (!scene_.labels.empty()) return 0.13;
    return tiles_.place_count() > 2500 ? 0.55 : 0.32;
  }

  void paint_routes() {
    for (const std::vector<Place>& route : scene_.routes) {
      std::vector<Point> corners;
      for (std::size_t i = 0; i < route.size(); ++i) {
        const bool straight_on =
            i > 0 && i + 1 < route.size() && route[i] - route[i - 1] == route[i + 1] - route[i];
        if (!straight_on) corners.push_back(centre(tiles_.position(route[i])));
      }
      canvas_.add_line(corners);
      canvas_.stroke(palette::route, route_width() * cell_);
    }
  }

  Canvas& canvas_;
  const Scene& scene_;
  const Grid& tiles_;
  Metrics metrics_;
  double cell_;
};

}  // namespace

Metrics Metrics::of(const Scene& scene, int pitch) {
  if (scene.style == WallStyle::blocks) {
    const int tile = scene.labels.empty() ? pitch / 2 : pitch * 2 / 3;
    return {tile, tile, scene.needs_frame() ? 3 * tile / 2 : tile};
  }
  const int wall = std::max(2, pitch / (scene.labels.empty() ? 16 : 36) * 2);
  return {wall, pitch - wall, pitch / 2};
}

void paint(Canvas& canvas, const Scene& scene, Metrics metrics) {
  Painter(canvas, scene, metrics).paint();
}

Box paint_within(Canvas& canvas, const Scene& scene, Box box, double largest_pitch) {
  constexpr int pitch = 192;
  Metrics metrics = Metrics::of(scene, pitch);
  metrics.margin = scene.needs_frame() ? metrics.odd : 0;
  const Point extent = metrics.extent(scene.tiles.size());
  const double scale =
      std::min({box.extent.x / extent.x, box.extent.y / extent.y, largest_pitch / pitch});
  // Small mazes have wide cells, but their walls should not grow as heavy.
  if (scene.style == WallStyle::walls && metrics.even * scale > 3) {
    metrics.even = std::max(1, static_cast<int>(3 / scale));
    metrics.odd = pitch - metrics.even;
  }
  // In small print, the marks spill over their cells so that they can be found.
  metrics.emphasis = std::clamp(11 / (pitch * scale), 1.0, 2.4);
  const Point size = scale * metrics.extent(scene.tiles.size());
  const Point corner = box.corner + 0.5 * (box.extent - size);
  cairo_save(canvas.cairo());
  cairo_translate(canvas.cairo(), corner.x, corner.y);
  cairo_scale(canvas.cairo(), scale, scale);
  paint(canvas, scene, metrics);
  cairo_restore(canvas.cairo());
  return {corner, size};
}

}  // namespace maze::detail
