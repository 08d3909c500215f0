#include "draw/marks.hpp"

#include <algorithm>
#include <numbers>
#include <vector>

namespace maze::detail {
namespace {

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
    return unit(at(share + 0.001) - at(share - 0.001));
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

void add_ladder(Drawing& drawing, const Bow& bow, double end, double cell) {
  const double half = 0.075 * cell;
  drawing.stroke(Contour().add_line(bow.line(end, [](double) { return 0.0; })), palette::paper,
                 2.9 * half);
  Contour wood;
  for (const double side : {-half, half})
    wood.add_line(bow.line(end, [side](double) { return side; }));
  const int rungs = std::min(2000, static_cast<int>(end * bow.length() / (0.15 * cell)));
  for (int rung = 0; rung < rungs; ++rung) {
    const double share = end * (rung + 0.5) / rungs;
    const Point reach = half * across(bow.heading(share));
    wood.add_line(bow.at(share) - reach, bow.at(share) + reach);
  }
  drawing.stroke(std::move(wood), palette::ladder, 0.035 * cell);
}

void add_snake(Drawing& drawing, const Bow& bow, double end, double cell) {
  const double waves = std::max(1.0, std::round(end * bow.length() / (0.75 * cell)));
  // The swing dies away at both ends, so that the body meets its head and its arrow squarely.
  const Contour body = Contour().add_line(bow.line(end, [=](double share) {
    const double turn = std::numbers::pi * share / end;
    return 0.11 * cell * std::sin(2 * waves * turn) * std::min(1.0, 4 * std::sin(turn));
  }));
  drawing.stroke(body, palette::paper, 0.14 * cell);
  drawing.stroke(body, palette::snake, 0.08 * cell);
  drawing.fill(Contour().add_circle(bow.at(0), 0.12 * cell), palette::snake);
  Contour eyes;
  for (const double side : {-0.05, 0.05})
    eyes.add_circle(bow.at(0) + side * cell * across(bow.heading(0)) - 0.03 * cell * bow.heading(0),
                    0.025 * cell);
  drawing.fill(std::move(eyes), palette::paper);
}

}  // namespace

void add_ends(Drawing& drawing, std::span<const Point> starts, std::span<const Point> goals,
              double cell) {
  Contour dots;
  for (const Point start : starts) dots.add_circle(start, 0.33 * cell);
  drawing.fill(std::move(dots), palette::start);
  Contour stars;
  for (const Point goal : goals) stars.add_star(goal, 0.45 * cell);
  drawing.fill(std::move(stars), palette::goal);
}

void add_opening_arrow(Drawing& drawing, Point gap, Point outward, double reach, bool is_entrance) {
  const Point near = gap + 0.2 * reach * outward;
  const Point far = gap + reach * outward;
  const Point tip = is_entrance ? near : far;
  const Point tail = is_entrance ? far : near;
  const Point neck = tip + 0.55 * (tail - tip);
  const Point shaft = 0.09 * reach * across(outward);
  const Point wing = 3 * shaft;
  drawing.fill(Contour()
                   .add_line(std::array{tip, neck + wing, neck + shaft, tail + shaft, tail - shaft,
                                        neck - shaft, neck - wing})
                   .close(),
               is_entrance ? palette::start : palette::goal);
}

void add_arrowhead(Drawing& drawing, Point centre, Point heading, double size, Colour colour) {
  const Point back = centre - 0.45 * size * heading;
  const Point wing = 0.55 * size * across(heading);
  drawing.fill(
      Contour().add_line(std::array{centre + 0.55 * size * heading, back + wing, back - wing}),
      colour);
}

void add_curve(Drawing& drawing, Point from, Point to, std::optional<JumpKind> jump, double cell) {
  const Bow bow(from, to, cell);
  const double end = 1 - 0.24 * cell / bow.length();
  Colour colour = palette::quiet;
  if (jump == JumpKind::ladder) {
    add_ladder(drawing, bow, end, cell);
    colour = palette::ladder;
  } else if (jump == JumpKind::snake) {
    add_snake(drawing, bow, end, cell);
    colour = palette::snake;
  } else {
    drawing.marks.emplace_back(Stroke{Contour().add_line(bow.line(end, [](double) { return 0.0; })),
                                      colour, 0.04 * cell, 0.08 * cell});
  }
  add_arrowhead(drawing, bow.at(end) + 0.09 * cell * bow.heading(end), bow.heading(end),
                (jump ? 0.27 : 0.18) * cell, colour);
}

}  // namespace maze::detail
