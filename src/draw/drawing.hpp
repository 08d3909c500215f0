#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "draw/palette.hpp"
#include "model/point.hpp"

// A picture as plain data. Mazes and pages are laid out as these, and a `Painter` paints them.
namespace maze::detail {

struct Box {
  Point corner;  ///< The top left
  Point extent;

  [[nodiscard]] Point centre() const { return corner + 0.5 * extent; }
};

/// Lines and curves, in any number of pieces.
class Contour {
 public:
  /// A curve is three steps: its two control points, and its end.
  enum class Verb : std::uint8_t { move, line, control, curve, close };
  struct Step {
    Verb verb;
    Point to;
  };

  /// Begins a piece here, unless the last one ends here.
  Contour& go_to(Point to);
  Contour& line_to(Point to);
  /// A curve that sets out toward `corner`, and arrives from there.
  Contour& bend_to(Point corner, Point to);
  /// The shorter arc of the circle around `centre`; at most a quarter of it.
  Contour& arc_to(Point centre, Point to);
  Contour& close();

  // Each of these adds a piece of its own.
  Contour& add_line(std::span<const Point> points);
  Contour& add_line(Point from, Point to) { return add_line(std::array{from, to}); }
  Contour& add_box(Box box);
  Contour& add_circle(Point centre, double radius);
  Contour& add_star(Point centre, double radius);

  /// Each piece as a line, in which every curve has become a few straight stretches.
  [[nodiscard]] std::vector<std::vector<Point>> lines() const;

  std::vector<Step> steps;
};

struct Fill {
  Contour path;
  Colour colour;
};

/// Its corners are round, and so are its ends unless it says otherwise.
struct Stroke {
  Contour path;
  Colour colour;
  double width;
  double dash = 0;  ///< The length of each dash and each gap, or 0 for none
  bool square_ends = false;
};

enum class Face : std::uint8_t { sans, bold_sans, serif, bold_serif, monospace };

struct Font {
  double size;
  Colour colour = palette::wall;
  Face face = Face::sans;
};

/// Where a text stands in relation to its point, as the share of its width that lies to the left.
namespace align {
inline constexpr double left = 0;
inline constexpr double centre = 0.5;
inline constexpr double right = 1;
}  // namespace align

/// Any user's text, in any script. To fit, it shrinks to `least_size`, and is then cut short.
struct Text {
  Point at;  ///< On the first baseline
  std::string text;
  Font font;
  double alignment;
  double most_width;
  double least_size = 0;
  int most_lines = 1;               ///< If several, each is centred
  std::optional<Colour> backing{};  ///< Of a patch behind it
};

struct Drawing {
  using Mark = std::variant<Fill, Stroke, Text>;

  Point extent;
  std::vector<Mark> marks{};  ///< From the back to the front

  // An empty path adds nothing.
  void fill(Contour path, Colour colour);
  void stroke(Contour path, Colour colour, double width);
  /// Adds all of another drawing, with its centre at a point.
  void place(Drawing part, Point centre);

  void scale(double factor);
  /// Moves every point to a whole unit, which makes a large SVG half the size.
  void round_off();
  void widen_lines_to(double least_width);
  void recolour(Colour (*replace)(Colour));
};

}  // namespace maze::detail
