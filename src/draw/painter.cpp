#include "draw/painter.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <cerrno>
#include <ostream>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace maze::detail {
namespace {

template <class Object, auto Release>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(Release), Release>>;

void use_colour(cairo_t* cairo, Colour colour) {
  cairo_set_source_rgb(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}

void follow_path(cairo_t* cairo, const Contour& path) {
  for (std::size_t i = 0; i < path.steps.size(); ++i) {
    const auto [verb, to] = path.steps[i];
    if (verb == Contour::Verb::move) cairo_move_to(cairo, to.x, to.y);
    if (verb == Contour::Verb::line) cairo_line_to(cairo, to.x, to.y);
    if (verb == Contour::Verb::close) cairo_close_path(cairo);
    if (verb != Contour::Verb::curve) continue;
    const Point first = path.steps[i - 2].to;
    const Point second = path.steps[i - 1].to;
    cairo_curve_to(cairo, first.x, first.y, second.x, second.y, to.x, to.y);
  }
}

}  // namespace

/// Lays out one text at a time, in the same way for every kind of output.
class Typesetter {
 public:
  explicit Typesetter(const std::string& language)
      : context_(pango_font_map_create_context(pango_cairo_font_map_get_default())) {
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context_.get(), options.get());
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    pango_context_set_language(context_.get(), pango_language_from_string(language.c_str()));
  }

  /// Returns the room that it takes, from the layout's own origin.
  Box set(const Text& text) {
    layout_.reset(pango_layout_new(context_.get()));
    pango_layout_set_single_paragraph_mode(layout_.get(), TRUE);
    pango_layout_set_text(layout_.get(), printable(text.text).c_str(), -1);
    use_font(text.font.face, text.font.size);
    const double natural = box().extent.x;
    if (natural <= text.most_width) return box();
    // Lines that break between words are never quite full.
    const double room = text.most_width * (text.most_lines > 1 ? 0.8 * text.most_lines : 0.99);
    if (natural > room)
      use_font(text.font.face, std::max(text.least_size, text.font.size * room / natural));
    pango_layout_set_width(layout_.get(), pango_units_from_double(text.most_width));
    pango_layout_set_height(layout_.get(), -text.most_lines);
    pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout_.get(), PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout_.get(), PANGO_ALIGN_CENTER);
    return box();
  }

  void show(cairo_t* cairo, const Text& text) {
    const Box room = set(text);
    const double left = text.at.x - text.alignment * room.extent.x;
    if (text.backing) {
      const double em = text.font.size;
      cairo_rectangle(cairo, left - 0.1 * em, text.at.y - 0.9 * em, room.extent.x + 0.2 * em,
                      1.05 * em);
      use_colour(cairo, *text.backing);
      cairo_fill(cairo);
    }
    use_colour(cairo, text.font.colour);
    cairo_move_to(cairo, left - room.corner.x,
                  text.at.y - pango_units_to_double(pango_layout_get_baseline(layout_.get())));
    pango_cairo_show_layout(cairo, layout_.get());
    cairo_new_path(cairo);
    if (pango_layout_get_unknown_glyphs_count(layout_.get()) > 0) note_missing();
  }

  /// The characters shown so far that no font has.
  [[nodiscard]] std::string missing() const {
    std::string characters;
    for (const char32_t code : missing_) append_utf8(characters, code);
    return characters;
  }

 private:
  void use_font(Face face, double size) {
    constexpr std::array names{"sans-serif", "sans-serif bold", "serif", "serif bold", "monospace"};
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string(names[static_cast<std::size_t>(face)]));
    pango_font_description_set_absolute_size(font.get(), std::max(1.0, size * PANGO_SCALE));
    pango_layout_set_font_description(layout_.get(), font.get());
  }

  [[nodiscard]] Box box() const {
    PangoRectangle room{};
    pango_layout_get_extents(layout_.get(), nullptr, &room);
    return {{pango_units_to_double(room.x), pango_units_to_double(room.y)},
            {pango_units_to_double(room.width), pango_units_to_double(room.height)}};
  }

  void note_missing() {
    const Owned<PangoLayoutIter, pango_layout_iter_free> at(pango_layout_get_iter(layout_.get()));
    do {
      const PangoLayoutRun* run = pango_layout_iter_get_run_readonly(at.get());
      for (int i = 0; run != nullptr && i < run->glyphs->num_glyphs; ++i) {
        const PangoGlyph glyph = run->glyphs->glyphs[i].glyph;
        if ((glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0)
          missing_.insert(glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
      }
    } while (pango_layout_iter_next_run(at.get()) != FALSE);
  }

  Owned<PangoContext, g_object_unref> context_;
  Owned<PangoLayout, g_object_unref> layout_;
  std::set<char32_t> missing_;
};

struct Painter::State {
  /// An exception must not pass through Cairo, so a failed write is kept until `finish`.
  static cairo_status_t write(void* closure, const unsigned char* data, unsigned length) {
    State& state = *static_cast<State*>(closure);
    try {
      if (state.out->write(reinterpret_cast<const char*>(data), length))
        return CAIRO_STATUS_SUCCESS;
    } catch (...) {
      state.failure = std::current_exception();
      state.failure_cause = errno;
    }
    return CAIRO_STATUS_WRITE_ERROR;
  }

  void operator()(const Fill& fill) const {
    follow_path(cairo.get(), fill.path);
    use_colour(cairo.get(), fill.colour);
    cairo_fill(cairo.get());
  }

  void operator()(const Stroke& line) const {
    follow_path(cairo.get(), line.path);
    use_colour(cairo.get(), line.colour);
    cairo_set_line_width(cairo.get(), line.width);
    cairo_set_line_cap(cairo.get(),
                       line.square_ends ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(cairo.get(), &line.dash, line.dash > 0 ? 1 : 0, 0);
    cairo_stroke(cairo.get());
  }

  void operator()(const Text& text) { fonts().show(cairo.get(), text); }

  /// Most pictures have no text, and need not wait for the fonts to be found.
  Typesetter& fonts() { return typesetter ? *typesetter : typesetter.emplace(language); }

  // These come first, as the surface writes until it is destroyed.
  std::ostream* out = nullptr;
  std::exception_ptr failure;
  int failure_cause = 0;
  Owned<cairo_surface_t, cairo_surface_destroy> surface;
  Owned<cairo_t, cairo_destroy> cairo;
  std::string language = "en";
  std::optional<Typesetter> typesetter;
  int page = 1;
};

Painter::Painter(std::shared_ptr<State> state) : state_(std::move(state)) {
  state_->cairo.reset(cairo_create(state_->surface.get()));
  cairo_set_line_join(state_->cairo.get(), CAIRO_LINE_JOIN_ROUND);
}

Painter Painter::svg(std::ostream& out, Point extent, const std::string& language) {
  const auto state = std::make_shared<State>();
  state->out = &out;
  state->language = language;
  state->surface.reset(
      cairo_svg_surface_create_for_stream(State::write, state.get(), extent.x, extent.y));
  cairo_svg_surface_set_document_unit(state->surface.get(), CAIRO_SVG_UNIT_PX);
  Painter painter(state);
  (*state)(Fill{Contour().add_box({{}, extent}), palette::paper});
  return painter;
}

Painter Painter::bitmap(Size size) {
  const auto state = std::make_shared<State>();
  state->surface.reset(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height));
  Painter painter(state);
  use_colour(state->cairo.get(), palette::paper);
  cairo_paint(state->cairo.get());
  return painter;
}

Painter Painter::pdf(std::ostream& out, Point extent, const std::string& title,
                     const std::string& language) {
  const auto state = std::make_shared<State>();
  state->out = &out;
  state->language = language;
  cairo_surface_t* surface =
      cairo_pdf_surface_create_for_stream(State::write, state.get(), extent.x, extent.y);
  state->surface.reset(surface);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, printable(title).c_str());
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Maze Runner");
  return Painter(state);
}

void Painter::paint(const Drawing& drawing) {
  for (const Drawing::Mark& mark : drawing.marks) std::visit(*state_, mark);
}

Point Painter::measure(const Text& text) { return state_->fonts().set(text).extent; }

void Painter::bookmark(const std::string& name) {
  cairo_pdf_surface_add_outline(state_->surface.get(), CAIRO_PDF_OUTLINE_ROOT, name.c_str(),
                                concat("page=", state_->page).c_str(), CAIRO_PDF_OUTLINE_FLAG_OPEN);
}

void Painter::next_page() {
  cairo_show_page(state_->cairo.get());
  ++state_->page;
}

void Painter::finish(const Warn& warn) {
  cairo_surface_t* surface = state_->surface.get();
  cairo_status_t status = cairo_status(state_->cairo.get());
  state_->out != nullptr ? cairo_surface_finish(surface) : cairo_surface_flush(surface);
  if (state_->failure) {
    errno = state_->failure_cause;  // a stream's exception does not carry it
    std::rethrow_exception(state_->failure);
  }
  if (status == CAIRO_STATUS_SUCCESS) status = cairo_surface_status(surface);
  if (status != CAIRO_STATUS_SUCCESS)
    throw Error(concat("cannot draw the picture: ", cairo_status_to_string(status)));
  const std::string missing = state_->typesetter ? state_->typesetter->missing() : "";
  if (!warn || missing.empty()) return;
  warn(
      {.severity = Severity::warning,
       .code = "missing-font",
       .message = concat("no installed font has ", quote(missing), ", so boxes stand in its place"),
       .hint = "install a font for that script, such as one of the Noto fonts"});
}

std::span<const std::uint32_t> Painter::row(int y) const {
  cairo_surface_t* surface = state_->surface.get();
  const unsigned char* data = cairo_image_surface_get_data(surface) +
                              std::ptrdiff_t{y} * cairo_image_surface_get_stride(surface);
  return {reinterpret_cast<const std::uint32_t*>(data),
          static_cast<std::size_t>(cairo_image_surface_get_width(surface))};
}

}  // namespace maze::detail
