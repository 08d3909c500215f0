// Draws the pages of a book. Lengths are in points, and the spacing was chosen by eye.
#include "drawing/book/pages.hpp"

#include <algorithm>

#include "drawing/book/wording.hpp"
#include "drawing/palette.hpp"
#include "drawing/scene_drawing.hpp"
#include "formats/common/picture_kind.hpp"
#include "maze/difficulty.hpp"
#include "maze/text.hpp"

namespace maze::detail {
namespace {

/// One from the hardest third, which looks intricate and is still clear. A round one looks best.
const Layout& cover_maze(std::span<const BookEntry> entries) {
  const std::span<const BookEntry> later = entries.subspan(entries.size() * 2 / 3);
  const auto round = std::ranges::find_if(later, [](const BookEntry& entry) {
    const Shape* shape = entry.puzzle->layout.shape();
    return shape != nullptr && shape->tiling() == "round";
  });
  return (round != later.end() ? *round : later.front()).puzzle->layout;
}

/// The maze with heat that spreads from its middle. Heat from the real goal would show the answer,
/// so in a round maze, whose goal is the middle, it spreads from higher up.
Scene cover_scene(const Layout& layout) {
  Place middle = 0;
  if (const Shape* shape = layout.shape()) {
    const auto [least, most] = shape->bounds();
    Point centre = midway(least, most);
    if (shape->tiling() == "round") centre.y = (centre.y + least.y) / 2;
    const auto offset = [&](Place cell) { return length_of(shape->centre(cell) - centre); };
    for (Place cell = 0; cell < shape->place_count(); ++cell)
      middle = offset(cell) < offset(middle) ? cell : middle;
  } else if (const Grid* grid = layout.grid()) {
    middle = grid->place({grid->rows() / 2 | 1, grid->columns() / 2 | 1});
    middle = static_cast<Place>(middle % grid->place_count());
    while (!grid->is_open(middle)) middle = static_cast<Place>((middle + 1) % grid->place_count());
  } else {
    return {layout, {}};
  }
  return {layout.with_ends({{}, {middle}}), {.heat = true}};
}

class PageDrawer {
 public:
  PageDrawer(const Book& book, const Page& page, Typesetter& typesetter)
      : book_(book),
        language_(book.language),
        page_layout_(book.contents.page_layout),
        page_(page),
        typesetter_(typesetter),
        body_(page_layout_.body(page)),
        title_(title_of(book.options, book.language)),
        drawing_{page_layout_.extent()} {}

  Drawing draw() && {
    if (page_.kind == Page::Kind::cover) add_cover();
    if (page_.kind == Page::Kind::owner) add_owner();
    if (page_.count > 0) add_mazes();
    for (Drawing::Mark& mark : drawing_.marks) prepare_for_print(mark);
    return std::move(drawing_);
  }

 private:
  [[nodiscard]] double left() const { return body_.corner.x; }
  [[nodiscard]] double right() const { return body_.corner.x + body_.extent.x; }
  [[nodiscard]] double middle() const { return body_.centre().x; }
  [[nodiscard]] double top() const { return body_.corner.y; }
  [[nodiscard]] double bottom() const { return body_.corner.y + body_.extent.y; }

  /// Everything is laid out from the left, and mirrored for a script that runs the other way.
  [[nodiscard]] Point mirrored(Point point) const {
    return language_.runs_right_to_left() ? Point{2 * middle() - point.x, point.y} : point;
  }

  void prepare_for_print(Drawing::Mark& mark) const {
    const auto ink = book_.options.black ? palette::in_black_ink : palette::in_print;
    if (auto* line = std::get_if<Stroke>(&mark)) {
      line->colour = ink(line->colour);
      line->width = std::max(line->width, page_layout_.thinnest_line());
    } else if (auto* fill = std::get_if<Fill>(&mark)) {
      fill->colour = ink(fill->colour);
    } else if (auto* words = std::get_if<Text>(&mark)) {
      words->font.colour = ink(words->font.colour);
    }
  }

  [[nodiscard]] TextBox text(Point at, std::string words, Font font, Align align, double max_width,
                             std::size_t max_lines = 1) const {
    if (language_.runs_right_to_left() && align != Align::centre)
      align = align == Align::left ? Align::right : Align::left;
    return {mirrored(at), std::move(words),   std::move(font), align,
            max_width,    kdp::smallest_text, max_lines};
  }

  /// Returns the space that it takes.
  Point add(const TextBox& box) { return typesetter_.add(drawing_, box); }

  Point add_centred(double y, std::string words, Font font, std::size_t max_lines = 1) {
    return add(text({middle(), y}, std::move(words), std::move(font), Align::centre, body_.extent.x,
                    max_lines));
  }

  void add_rule(double from, double to, double y, Colour colour) {
    drawing_.stroke(Contour().add_line(mirrored({from, y}), mirrored({to, y})), colour, 0.8);
  }

  void add_cover() {
    const double scale = std::clamp(std::min(body_.extent.x / 500, body_.extent.y / 700), 0.5, 1.0);
    double y = top() + 60 * scale;
    y += add_centred(y, title_, {38 * scale, palette::wall, Face::bold_serif}, 3).y - 8 * scale;
    add_centred(y, subtitle_of(book_.entries, language_), {6 + 9 * scale, palette::grey});

    std::vector<std::string> notes = instructions_for(book_.entries, language_);
    const auto answers = std::ranges::find(book_.contents.pages, Page::Kind::answers, &Page::kind);
    if (answers != book_.contents.pages.end())
      notes.push_back(language_("answers_begin", {{"page", concat(answers->number)}}));
    const auto font_of = [scale](std::size_t note) {
      return note == 0 ? Font{6 + 7 * scale, palette::wall} : Font{6 + 3.5 * scale, palette::grey};
    };
    std::vector<double> heights;  // of as many as fit below the title
    double notes_top = bottom();
    for (std::size_t i = 0; i < notes.size(); ++i) {
      const double height =
          typesetter_.measure(text({}, notes[i], font_of(i), Align::centre, body_.extent.x, 3)).y +
          6 * scale;
      if (notes_top - height < y + 6) break;
      notes_top -= heights.emplace_back(height);
    }
    double note_y = notes_top;
    for (std::size_t i = 0; i < heights.size(); note_y += heights[i++])
      add_centred(note_y + font_of(i).size, notes[i], font_of(i), 3);

    const Box space{{left(), y + 30 * scale}, {body_.extent.x, notes_top - y - 60 * scale}};
    const Scene scene = cover_scene(cover_maze(book_.entries));
    const PrintSize size = page_layout_.fit(scene, 0.94 * space.extent);
    // The cover goes without a picture that would be too fine to print.
    if (size.metrics.wall >= page_layout_.thinnest_line() && size.corridor > 1 &&
        size.label_size.value_or(HUGE_VAL) >= kdp::smallest_text)
      drawing_.place(drawing_of({scene, size.metrics}, typesetter_), space.centre());
  }

  void add_owner() {
    const double y = top() + 0.4 * body_.extent.y;
    add_centred(y, language_("belongs_to"), {18, palette::wall, Face::serif});
    add_rule(middle() - 0.32 * body_.extent.x, middle() + 0.32 * body_.extent.x, y + 56,
             palette::grey);
  }

  void add_page_header() {
    const double y = top() + 8;
    const std::string part = page_.kind == Page::Kind::answers ? language_("answers") : "";
    const double taken =
        part.empty()
            ? 0
            : 12 + add(text({right(), y}, part, {12, palette::grey, Face::serif}, Align::right, 90))
                       .x;
    add(text({left(), y}, title_, {12, palette::wall, Face::bold_serif}, Align::left,
             body_.extent.x - taken));
    add_rule(left(), right(), y + 8, palette::light_grey);
  }

  void add_worksheet_header() {
    const auto add_blank = [&](std::string_view key, double from, double to) {
      const double y = top() + 12;
      const double width =
          add(text({from, y}, language_(key), {11, palette::wall}, Align::left, (to - from) / 2)).x;
      add_rule(from + width + 6, to, y + 2, palette::wall);
    };
    const double split = left() + 0.64 * body_.extent.x;
    add_blank("name", left(), split - 14);
    add_blank("date", split, right());
    add_centred(top() + 50, title_, {22, palette::wall, Face::bold_serif});
    std::string sentences;
    for (const std::string& sentence : instructions_for(entries(), language_))
      sentences += (sentences.empty() ? "" : "  ") + sentence;
    add_centred(top() + 70, sentences, {9.5, palette::grey}, 2);
  }

  [[nodiscard]] std::span<const BookEntry> entries() const {
    return std::span(book_.entries).subspan(page_.first, page_.count);
  }

  void add_mazes() {
    const bool answers = page_.kind == Page::Kind::answers;
    book_.options.worksheet && !answers ? add_worksheet_header() : add_page_header();
    const std::vector<Slot> slots = page_layout_.slots(page_);
    for (std::size_t i = 0; i < page_.count; ++i) {
      const BookEntry& entry = entries()[i];
      const Scene scene = answers ? Scene(entry.puzzle->layout,
                                          {.solution = true, .openings = book_.options.openings})
                                  : entry.scene;
      const PrintSize size = page_layout_.fit(scene, slots[i].maze.extent);
      add_caption(page_.first + i, slots[i]);
      const Projection view(scene, size.metrics);
      const Point centre = mirrored(slots[i].maze.centre());
      drawing_.place(drawing_of(view, typesetter_), centre);
      // Among several mazes, a reader must not take one with jumps or tunnels for a flat one.
      if (page_.count == 1 || is_unreadable(view.grid_text()))
        drawing_.grid_text = view.grid_text(centre, drawing_.extent);
    }
    add_centred(bottom() + 12, concat(page_.number), {10, palette::grey});
  }

  void add_caption(std::size_t index, const Slot& slot) {
    const BookEntry& entry = book_.entries[index];
    const double end = slot.whole.corner.x + slot.whole.extent.x;
    Point at = slot.whole.corner + Point{0, 13};
    const Font plain{8.5, palette::grey};
    at.x +=
        9 +
        add(text(at, concat(index + 1), {14, palette::wall, Face::bold_serif}, Align::left, 50)).x;
    if (entry.difficulty) {
      const int level = level_of(*entry.difficulty);
      at.x +=
          8 +
          add(text(at, language_("level", {{"level", concat(level)}}), plain, Align::left, 80)).x;
      for (int pip = easiest_level; pip <= hardest_level && at.x + 3 < end; ++pip, at.x += 7)
        drawing_.fill(Contour().add_circle(mirrored(at - Point{0, 3}), 2.4),
                      pip <= level ? palette::wall : palette::light_grey);
    } else if (page_.kind == Page::Kind::answers) {
      at.x += 8 + add(text(at, language_("no_route"), plain, Align::left, 80)).x;
    }
    if (!book_.options.labels) return;
    const Font font{8, palette::grey, Face::monospace};
    const Point below = slot.whole.corner + Point{slot.whole.extent.x / 2, slot.whole.extent.y - 2};
    add(slot.label_goes_below
            ? text(below, entry.puzzle->label, font, Align::centre, slot.whole.extent.x)
            : text({end, at.y}, entry.puzzle->label, font, Align::right, end - at.x - 2));
  }

  const Book& book_;
  const Language& language_;
  const PageLayout& page_layout_;
  const Page& page_;
  Typesetter& typesetter_;
  Box body_;
  std::string title_;
  Drawing drawing_;
};

}  // namespace

Drawing drawing_of(const Book& book, const Page& page, Typesetter& typesetter) {
  return PageDrawer(book, page, typesetter).draw();
}

}  // namespace maze::detail
