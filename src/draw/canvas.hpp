#pragma once

#include <cairo.h>

#include <iosfwd>
#include <memory>
#include <span>
#include <string>

#include "draw/palette.hpp"

namespace maze::detail {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }
};

struct Box {
  Point corner;  // the top left
  Point extent;
};

struct Font {
  double size;
  Colour colour = palette::wall;
  bool bold = false;
  const char* family = "sans-serif";
};

/// Where a text stands in relation to its point, as the share of its width that lies to the left.
namespace align {
inline constexpr double left = 0;
inline constexpr double centre = 0.5;
inline constexpr double right = 1;
}  // namespace align

/// A Cairo surface and its context, with the few operations that our pictures need.
class Canvas {
 public:
  static Canvas svg(std::ostream& out, Point extent);
  static Canvas pdf(std::ostream& out, Point extent, const std::string& title);
  static Canvas bitmap(int width, int height);

  [[nodiscard]] cairo_t* cairo() const { return cairo_.get(); }

  void add_box(Box box);
  void add_line(std::span<const Point> points);
  void add_circle(Point centre, double radius);
  void add_star(Point centre, double radius);
  /// These two paint what was added, and clear it.
  void fill(Colour colour);
  void stroke(Colour colour, double width);

  /// One line of the user's text, on the baseline `at.y`. It is made smaller to fit `most_width`.
  void text(Point at, std::string_view text, Font font, double alignment, double most_width);
  [[nodiscard]] double text_width(std::string_view text, Font font);

  void next_page();
  /// A row of a bitmap, as 0x00RRGGBB.
  [[nodiscard]] const std::uint32_t* row(int y) const;
  /// Completes the output. Throws if anything failed on the way.
  void finish();

 private:
  struct Sink;
  Canvas(std::shared_ptr<Sink> sink, cairo_surface_t* surface);
  static cairo_status_t write(void* sink, const unsigned char* data, unsigned length);
  void use(Colour colour);

  std::shared_ptr<Sink> sink_;  // first, as the surface writes to it until it is destroyed
  std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface_;
  std::unique_ptr<cairo_t, void (*)(cairo_t*)> cairo_;
};

}  // namespace maze::detail
