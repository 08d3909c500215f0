#include "draw/canvas.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <numbers>
#include <ostream>

#include "base/text.hpp"
#include "maze/diagnostic.hpp"

namespace maze::detail {

/// An exception must not pass through Cairo, so a failed write is kept until `finish`.
struct Canvas::Sink {
  std::ostream* out;
  std::exception_ptr failure{};
};

cairo_status_t Canvas::write(void* sink, const unsigned char* data, unsigned length) {
  auto& [out, failure] = *static_cast<Sink*>(sink);
  try {
    if (out->write(reinterpret_cast<const char*>(data), length)) return CAIRO_STATUS_SUCCESS;
  } catch (...) {
    failure = std::current_exception();
  }
  return CAIRO_STATUS_WRITE_ERROR;
}

Canvas::Canvas(std::shared_ptr<Sink> sink, cairo_surface_t* surface)
    : sink_(std::move(sink)),
      surface_(surface, cairo_surface_destroy),
      cairo_(cairo_create(surface), cairo_destroy) {
  cairo_set_line_cap(cairo(), CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo(), CAIRO_LINE_JOIN_ROUND);
}

Canvas Canvas::svg(std::ostream& out, Point extent) {
  const auto sink = std::make_shared<Sink>(Sink{&out});
  cairo_surface_t* surface =
      cairo_svg_surface_create_for_stream(write, sink.get(), extent.x, extent.y);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  return {sink, surface};
}

Canvas Canvas::pdf(std::ostream& out, Point extent, const std::string& title) {
  const auto sink = std::make_shared<Sink>(Sink{&out});
  cairo_surface_t* surface =
      cairo_pdf_surface_create_for_stream(write, sink.get(), extent.x, extent.y);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, printable(title).c_str());
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Maze Runner");
  return {sink, surface};
}

Canvas Canvas::bitmap(int width, int height) {
  return {nullptr, cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height)};
}

void Canvas::add_box(Box box) {
  cairo_rectangle(cairo(), box.corner.x, box.corner.y, box.extent.x, box.extent.y);
}

void Canvas::add_line(std::span<const Point> points) {
  cairo_move_to(cairo(), points.front().x, points.front().y);
  for (const Point point : points.subspan(1)) cairo_line_to(cairo(), point.x, point.y);
}

void Canvas::add_circle(Point centre, double radius) {
  cairo_new_sub_path(cairo());
  cairo_arc(cairo(), centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
}

void Canvas::add_star(Point centre, double radius) {
  std::array<Point, 10> corners;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const double angle = std::numbers::pi * static_cast<double>(i) / 5;
    corners[i] =
        centre + (i % 2 == 0 ? radius : 0.48 * radius) * Point{std::sin(angle), -std::cos(angle)};
  }
  add_line(corners);
  cairo_close_path(cairo());
}

void Canvas::use(Colour colour) {
  cairo_set_source_rgb(cairo(), colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}

void Canvas::fill(Colour colour) {
  use(colour);
  cairo_fill(cairo());
}

void Canvas::stroke(Colour colour, double width) {
  use(colour);
  cairo_set_line_width(cairo(), width);
  cairo_stroke(cairo());
}

double Canvas::text_width(std::string_view text, Font font) {
  cairo_select_font_face(cairo(), font.family, CAIRO_FONT_SLANT_NORMAL,
                         font.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(cairo(), font.size);
  cairo_text_extents_t extents{};
  cairo_text_extents(cairo(), printable(text).c_str(), &extents);
  return extents.x_advance;
}

void Canvas::text(Point at, std::string_view text, Font font, double alignment, double most_width) {
  const double natural = text_width(text, font);
  if (natural > most_width) font.size *= most_width / natural;
  cairo_move_to(cairo(), at.x - alignment * text_width(text, font), at.y);
  use(font.colour);
  cairo_show_text(cairo(), printable(text).c_str());
  cairo_new_path(cairo());
}

void Canvas::next_page() { cairo_show_page(cairo()); }

const std::uint32_t* Canvas::row(int y) const {
  const unsigned char* data = cairo_image_surface_get_data(surface_.get());
  return reinterpret_cast<const std::uint32_t*>(
      data + std::ptrdiff_t{y} * cairo_image_surface_get_stride(surface_.get()));
}

void Canvas::finish() {
  cairo_status_t status = cairo_status(cairo());
  sink_ ? cairo_surface_finish(surface_.get()) : cairo_surface_flush(surface_.get());
  if (sink_ && sink_->failure) std::rethrow_exception(sink_->failure);
  if (status == CAIRO_STATUS_SUCCESS) status = cairo_surface_status(surface_.get());
  if (status != CAIRO_STATUS_SUCCESS)
    throw Error(concat("cannot draw the picture: ", cairo_status_to_string(status)));
}

}  // namespace maze::detail
