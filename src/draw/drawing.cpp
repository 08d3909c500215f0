#include "draw/drawing.hpp"

#include <algorithm>
#include <numbers>

namespace maze::detail {
namespace {

void move_points(Drawing& drawing, auto&& move) {
  for (Drawing::Mark& any : drawing.marks) {
    std::visit(
        [&move](auto& mark) {
          if constexpr (requires { mark.path; }) {
            for (Contour::Step& step : mark.path.steps) step.to = move(step.to);
          } else {
            mark.at = move(mark.at);
          }
        },
        any);
  }
}

}  // namespace

Contour& Contour::go_to(Point to) {
  if (steps.empty() || steps.back().verb == Verb::close || length_of(steps.back().to - to) > 1e-6)
    steps.push_back({Verb::move, to});
  return *this;
}

Contour& Contour::line_to(Point to) {
  steps.push_back({Verb::line, to});
  return *this;
}

Contour& Contour::bend_to(Point corner, Point to) {
  const Point from = steps.back().to;
  steps.insert(steps.end(), {{Verb::control, from + 0.6 * (corner - from)},
                             {Verb::control, to + 0.6 * (corner - to)},
                             {Verb::curve, to}});
  return *this;
}

Contour& Contour::arc_to(Point centre, Point to) {
  const Point a = steps.back().to - centre;
  const Point b = to - centre;
  const double angle = std::atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
  const double reach = 4.0 / 3 * std::tan(angle / 4);
  steps.insert(steps.end(), {{Verb::control, centre + a + reach * across(a)},
                             {Verb::control, to - reach * across(b)},
                             {Verb::curve, to}});
  return *this;
}

Contour& Contour::close() {
  steps.push_back({Verb::close, steps.back().to});
  return *this;
}

Contour& Contour::add_line(std::span<const Point> points) {
  steps.push_back({Verb::move, points.front()});
  for (const Point point : points.subspan(1)) line_to(point);
  return *this;
}

Contour& Contour::add_box(Box box) {
  const auto [corner, extent] = box;
  return add_line(std::array{corner, corner + Point{extent.x, 0}, corner + extent,
                             corner + Point{0, extent.y}})
      .close();
}

Contour& Contour::add_circle(Point centre, double radius) {
  steps.push_back({Verb::move, centre + radius * step_of(Direction::west)});
  for (const Direction direction : directions) arc_to(centre, centre + radius * step_of(direction));
  return close();
}

Contour& Contour::add_star(Point centre, double radius) {
  std::array<Point, 10> corners;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const double angle = std::numbers::pi * static_cast<double>(i) / 5;
    corners[i] =
        centre + (i % 2 == 0 ? radius : 0.48 * radius) * Point{std::sin(angle), -std::cos(angle)};
  }
  return add_line(corners).close();
}

std::vector<std::vector<Point>> Contour::lines() const {
  constexpr int stretches = 6;
  std::vector<std::vector<Point>> all;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto [verb, to] = steps[i];
    if (verb == Verb::move) all.push_back({to});
    if (verb == Verb::line) all.back().push_back(to);
    if (verb == Verb::close) all.back().push_back(all.back().front());
    for (int stretch = 1; verb == Verb::curve && stretch <= stretches; ++stretch) {
      const double t = static_cast<double>(stretch) / stretches;
      const double u = 1 - t;
      all.back().push_back(u * u * u * steps[i - 3].to + 3 * u * u * t * steps[i - 2].to +
                           3 * u * t * t * steps[i - 1].to + t * t * t * to);
    }
  }
  return all;
}

void Drawing::fill(Contour path, Colour colour) {
  if (!path.steps.empty()) marks.emplace_back(Fill{std::move(path), colour});
}

void Drawing::stroke(Contour path, Colour colour, double width) {
  if (!path.steps.empty()) marks.emplace_back(Stroke{std::move(path), colour, width});
}

void Drawing::place(Drawing part, Point centre) {
  move_points(part, [shift = centre - 0.5 * part.extent](Point point) { return point + shift; });
  std::move(part.marks.begin(), part.marks.end(), std::back_inserter(marks));
}

void Drawing::scale(double factor) {
  extent = factor * extent;
  move_points(*this, [factor](Point point) { return factor * point; });
  for (Mark& mark : marks) {
    if (auto* line = std::get_if<Stroke>(&mark)) {
      line->width *= factor;
      line->dash *= factor;
    } else if (auto* text = std::get_if<Text>(&mark)) {
      text->font.size *= factor;
      text->most_width *= factor;
    }
  }
}

void Drawing::round_off() {
  move_points(*this, [](Point point) { return Point{std::round(point.x), std::round(point.y)}; });
}

void Drawing::widen_lines_to(double least_width) {
  for (Mark& mark : marks) {
    if (auto* line = std::get_if<Stroke>(&mark)) line->width = std::max(line->width, least_width);
  }
}

void Drawing::recolour(Colour (*replace)(Colour)) {
  for (Mark& any : marks) {
    std::visit(
        [replace](auto& mark) {
          if constexpr (requires { mark.colour; }) {
            mark.colour = replace(mark.colour);
          } else {
            mark.font.colour = replace(mark.font.colour);
            if (mark.backing) mark.backing = replace(*mark.backing);
          }
        },
        any);
  }
}

}  // namespace maze::detail
