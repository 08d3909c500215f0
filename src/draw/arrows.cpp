#include "draw/arrows.hpp"

#include <numbers>
#include <vector>

namespace maze::detail {
namespace {

double length_of(Point vector) { return std::hypot(vector.x, vector.y); }

Point across(Point vector) { return {-vector.y, vector.x}; }

/// A gentle bow from one point to another, or a loop if they are the same.
class Bow {
 public:
  Bow(Point from, Point to, double cell)
      : from_(from), to_(to), cell_(cell), length_(length_of(to - from)) {}

  [[nodiscard]] double length() const { return length_ > 0 ? length_ : cell_; }

  /// `share` runs from 0 to 1.
  [[nodiscard]] Point at(double share) const {
    if (length_ == 0)
      return from_ + 0.2 * cell_ * Point{std::cos(5.5 * share) + 0.4, std::sin(5.5 * share) + 0.6};
    const double sag = std::min(0.12, 0.5 * cell_ / length_) * 4 * share * (1 - share);
    return from_ + share * (to_ - from_) + sag * across(to_ - from_);
  }

  [[nodiscard]] Point heading(double share) const {
    const Point step = at(share + 0.001) - at(share - 0.001);
    return (1 / length_of(step)) * step;
  }

  /// The bow up to `end`, pushed sideways by `offset(share)`.
  [[nodiscard]] std::vector<Point> line(double end, auto&& offset) const {
    const int count = std::min(4000, 24 * static_cast<int>(1 + length() / cell_));
    std::vector<Point> points;
    for (int i = 0; i <= count; ++i) {
      const double share = end * i / count;
      points.push_back(at(share) + offset(share) * across(heading(share)));
    }
    return points;
  }

 private:
  Point from_;
  Point to_;
  double cell_;
  double length_;
};

void paint_ladder(Canvas& canvas, const Bow& bow, double end, double cell) {
  const double half = 0.075 * cell;
  canvas.add_line(bow.line(end, [](double) { return 0.0; }));
  canvas.stroke(palette::paper, 2.9 * half);
  for (const double side : {-half, half})
    canvas.add_line(bow.line(end, [side](double) { return side; }));
  const int rungs = std::min(2000, static_cast<int>(end * bow.length() / (0.15 * cell)));
  for (int rung = 0; rung < rungs; ++rung) {
    const double share = end * (rung + 0.5) / rungs;
    const Point reach = half * across(bow.heading(share));
    canvas.add_line(std::array{bow.at(share) - reach, bow.at(share) + reach});
  }
  canvas.stroke(palette::ladder, 0.035 * cell);
}

void paint_snake(Canvas& canvas, const Bow& bow, double end, double cell) {
  const double waves = std::max(1.0, std::round(end * bow.length() / (0.75 * cell)));
  // The swing dies away at both ends, so that the body meets its head and its arrow squarely.
  const std::vector<Point> body = bow.line(end, [=](double share) {
    const double turn = std::numbers::pi * share / end;
    return 0.11 * cell * std::sin(2 * waves * turn) * std::min(1.0, 4 * std::sin(turn));
  });
  canvas.add_line(body);
  canvas.stroke(palette::paper, 0.14 * cell);
  canvas.add_line(body);
  canvas.stroke(palette::snake, 0.08 * cell);
  canvas.add_circle(bow.at(0), 0.12 * cell);
  canvas.fill(palette::snake);
  for (const double side : {-0.05, 0.05})
    canvas.add_circle(
        bow.at(0) + side * cell * across(bow.heading(0)) - 0.03 * cell * bow.heading(0),
        0.025 * cell);
  canvas.fill(palette::paper);
}

}  // namespace

void paint_arrowhead(Canvas& canvas, Point centre, Point heading, double size, Colour colour) {
  const Point back = centre - 0.45 * size * heading;
  const Point wing = 0.55 * size * across(heading);
  canvas.add_line(std::array{centre + 0.55 * size * heading, back + wing, back - wing});
  canvas.fill(colour);
}

void paint_curve(Canvas& canvas, Point from, Point to, std::optional<JumpKind> jump, double cell) {
  const Bow bow(from, to, cell);
  const double end = 1 - 0.24 * cell / bow.length();
  Colour colour = palette::quiet;
  if (jump == JumpKind::ladder) {
    paint_ladder(canvas, bow, end, cell);
    colour = palette::ladder;
  } else if (jump == JumpKind::snake) {
    paint_snake(canvas, bow, end, cell);
    colour = palette::snake;
  } else {
    const double dash = 0.08 * cell;
    cairo_set_dash(canvas.cairo(), &dash, 1, 0);
    canvas.add_line(bow.line(end, [](double) { return 0.0; }));
    canvas.stroke(colour, 0.04 * cell);
    cairo_set_dash(canvas.cairo(), nullptr, 0, 0);
  }
  paint_arrowhead(canvas, bow.at(end) + 0.09 * cell * bow.heading(end), bow.heading(end),
                  (jump ? 0.27 : 0.18) * cell, colour);
}

}  // namespace maze::detail
