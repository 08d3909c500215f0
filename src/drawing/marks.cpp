// The marks that every form of maze has: starts, goals, arrows, jumps and names. Their sizes are
// shares of a corridor's width, chosen by eye.
#include <algorithm>
#include <numbers>
#include <vector>

#include "drawing/palette.hpp"
#include "drawing/scene_drawing.hpp"

namespace maze::detail {
namespace {

/// A shallow arc from one point to another, or a loop if they are the same.
class JumpArc {
 public:
  JumpArc(Point from, Point to, double cell)
      : from_(from), to_(to), cell_(cell), length_(length_of(to - from)) {}

  [[nodiscard]] double length() const { return length_ > 0 ? length_ : cell_; }

  /// `share` runs from 0 to 1.
  [[nodiscard]] Point at(double share) const {
    if (length_ == 0)
      return from_ + 0.2 * cell_ * Point{std::cos(5.5 * share) + 0.4, std::sin(5.5 * share) + 0.6};
    // However long it is, it strays at most half a cell from the straight line.
    const double sag = std::min(0.12, 0.5 * cell_ / length_) * 4 * share * (1 - share);
    return from_ + share * (to_ - from_) + sag * across(to_ - from_);
  }

  [[nodiscard]] Point heading(double share) const {
    return unit(at(share + 0.001) - at(share - 0.001));
  }

  /// The arc up to `end`, pushed sideways by `offset(share)`.
  [[nodiscard]] std::vector<Point> line(double end, auto&& offset) const {
    // 24 points a cell keep a snake smooth, and the cap keeps a long jump from filling the file.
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

void add_ladder(Drawing& drawing, const JumpArc& arc, double end, double cell) {
  const double half = 0.075 * cell;
  drawing.stroke(Contour().add_line(arc.line(end, [](double) { return 0.0; })), palette::paper,
                 2.9 * half);
  Contour wood;
  for (const double side : {-half, half})
    wood.add_line(arc.line(end, [side](double) { return side; }));
  const int rungs = std::min(2000, static_cast<int>(end * arc.length() / (0.15 * cell)));
  for (int rung = 0; rung < rungs; ++rung) {
    const double share = end * (rung + 0.5) / rungs;
    const Point reach = half * across(arc.heading(share));
    wood.add_line(arc.at(share) - reach, arc.at(share) + reach);
  }
  drawing.stroke(std::move(wood), palette::ladder, 0.035 * cell);
}

void add_snake(Drawing& drawing, const JumpArc& arc, double end, double cell) {
  const double waves = std::max(1.0, std::round(end * arc.length() / (0.75 * cell)));
  // The swing dies away at both ends, so that the body meets its head and its arrow squarely.
  const Contour body = Contour().add_line(arc.line(end, [=](double share) {
    const double turn = std::numbers::pi * share / end;
    return 0.11 * cell * std::sin(2 * waves * turn) * std::min(1.0, 4 * std::sin(turn));
  }));
  drawing.stroke(body, palette::paper, 0.14 * cell);
  drawing.stroke(body, palette::snake, 0.08 * cell);
  drawing.fill(Contour().add_circle(arc.at(0), 0.12 * cell), palette::snake);
  Contour eyes;
  for (const double side : {-0.05, 0.05})
    eyes.add_circle(arc.at(0) + side * cell * across(arc.heading(0)) - 0.03 * cell * arc.heading(0),
                    0.025 * cell);
  drawing.fill(std::move(eyes), palette::paper);
}

/// An arrow outside a gap in the outer wall, which reaches `reach` from the middle of the gap along
/// the unit vector `outward`. It points in at an entrance, and out at an exit.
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

/// A triangle around `centre` that points along the unit vector `heading`.
void add_arrowhead(Drawing& drawing, Point centre, Point heading, double size, Colour colour) {
  const Point back = centre - 0.45 * size * heading;
  const Point wing = 0.55 * size * across(heading);
  drawing.fill(
      Contour().add_line(std::array{centre + 0.55 * size * heading, back + wing, back - wing}),
      colour);
}

/// A curved arrow between the centres of two rooms that are `cell` wide: rails and rungs for a
/// ladder, a wavy body for a snake, and dashes for a passage.
void add_curve(Drawing& drawing, Point from, Point to, std::optional<JumpKind> jump, double cell) {
  const JumpArc arc(from, to, cell);
  const double end = 1 - 0.24 * cell / arc.length();
  Colour colour = palette::grey;
  if (jump == JumpKind::ladder) {
    add_ladder(drawing, arc, end, cell);
    colour = palette::ladder;
  } else if (jump == JumpKind::snake) {
    add_snake(drawing, arc, end, cell);
    colour = palette::snake;
  } else {
    drawing.marks.emplace_back(Stroke{Contour().add_line(arc.line(end, [](double) { return 0.0; })),
                                      colour, 0.04 * cell, 0.08 * cell});
  }
  add_arrowhead(drawing, arc.at(end) + 0.09 * cell * arc.heading(end), arc.heading(end),
                (jump ? 0.27 : 0.18) * cell, colour);
}

void add_star(Contour& path, Point centre, double radius) {
  std::array<Point, 10> corners;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const double angle = std::numbers::pi * static_cast<double>(i) / 5;
    corners[i] =
        centre + (i % 2 == 0 ? radius : 0.48 * radius) * Point{std::sin(angle), -std::cos(angle)};
  }
  path.add_line(corners).close();
}

}  // namespace

void add_curves(Drawing& drawing, const Projection& view) {
  for (const bool ladders : {true, false}) {  // ladders are wide, and would hide the rest
    for (const Scene::Curve& curve : view.scene.curves) {
      if ((curve.jump == JumpKind::ladder) == ladders)
        add_curve(drawing, view.centre(curve.from), view.centre(curve.to), curve.jump,
                  view.corridor());
    }
  }
}

void add_marks(Drawing& drawing, const Projection& view, Typesetter& typesetter) {
  const Scene& scene = view.scene;
  const double cell = view.corridor();
  for (const auto& [place, direction] : scene.one_ways)
    add_arrowhead(drawing, view.centre(place), step_of(direction), 0.24 * cell, palette::wall);

  // Rooms have their names in a corner, so their marks are smaller.
  const double size = (scene.labels.empty() ? view.metrics.mark_scale : 0.66) * cell;
  Contour dots;
  for (const Place start : scene.marked_ends.starts)
    dots.add_circle(view.centre(start), 0.33 * size);
  drawing.fill(std::move(dots), palette::start);
  Contour stars;
  for (const Place goal : scene.marked_ends.goals) add_star(stars, view.centre(goal), 0.45 * size);
  drawing.fill(std::move(stars), palette::goal);

  for (const auto& [place, opening] : scene.openings)
    add_opening_arrow(drawing, view.doorway(place, opening.side), scene.outward(place, opening),
                      view.metrics.arrow, opening.is_entrance);

  for (const auto& [place, name] : scene.labels) {
    const auto heat = scene.heat(place);
    typesetter.add(drawing, {.at = view.centre(place) - cell * Point{0.43, 0.27},
                             .text = name,
                             .font = {label_share * cell, palette::wall},
                             .align = Align::left,
                             .max_width = 0.86 * cell,
                             .min_size = view.metrics.min_text,
                             .background = heat ? palette::heat(*heat) : palette::paper});
  }
}

}  // namespace maze::detail
