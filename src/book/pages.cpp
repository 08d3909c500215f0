#include "book/pages.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "book/wording.hpp"
#include "maze/difficulty.hpp"

namespace maze::detail {
namespace {

/// A maze that is intricate and yet clear, and if there is one, round.
const Layout& cover_maze(std::span<const Entry> entries) {
  const std::span<const Entry> later = entries.subspan(entries.size() * 2 / 3);
  const auto round = std::ranges::find_if(later, [](const Entry& entry) {
    const Shape* shape = entry.puzzle->layout.shape();
    return shape != nullptr && shape->tiling() == "round";
  });
  return (round != later.end() ? *round : later.front()).puzzle->layout;
}

/// The maze, glowing from its middle. From its own goal, the glow would give it away, so in a round
/// one it comes from higher up.
AnyScene cover_scene(const Layout& layout) {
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
    return scene_of(layout, {});
  }
  return scene_of(layout.with_ends({{}, {middle}}), {.heat = true});
}

class PageDrawer {
 public:
  PageDrawer(const Book& book, const Page& page, const Measure& measure)
      : book_(book),
        say_(book.language),
        sheet_(book.contents.sheet),
        page_(page),
        measure_(measure),
        body_(sheet_.body(page)),
        title_(title_of(book.options, book.language)),
        drawing_{sheet_.extent()} {}

  Drawing draw() && {
    if (page_.kind == Page::Kind::cover) add_cover();
    if (page_.kind == Page::Kind::owner) add_owner();
    if (page_.count > 0) add_mazes();
    drawing_.widen_lines_to(sheet_.thinnest_line());
    drawing_.recolour(book_.options.black ? palette::in_black_ink : palette::in_print);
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
    return say_.runs_right_to_left() ? Point{2 * middle() - point.x, point.y} : point;
  }

  [[nodiscard]] Text text(Point at, std::string words, Font font, double alignment,
                          double most_width, int most_lines = 1) const {
    return {mirrored(at), std::move(words),
            font,         say_.runs_right_to_left() ? 1 - alignment : alignment,
            most_width,   kdp::smallest_text,
            most_lines};
  }

  /// Returns the room that it takes.
  Point add(Text words) {
    const Point extent = measure_(words);
    drawing_.marks.emplace_back(std::move(words));
    return extent;
  }

  Point add_centred(double y, std::string words, Font font, int most_lines = 1) {
    return add(
        text({middle(), y}, std::move(words), font, align::centre, body_.extent.x, most_lines));
  }

  void add_rule(double from, double to, double y, Colour colour) {
    drawing_.stroke(Contour().add_line(mirrored({from, y}), mirrored({to, y})), colour, 0.8);
  }

  void add_cover() {
    const double scale = std::clamp(std::min(body_.extent.x / 500, body_.extent.y / 700), 0.5, 1.0);
    double y = top() + 60 * scale;
    y += add_centred(y, title_, {38 * scale, palette::wall, Face::bold_serif}, 3).y - 8 * scale;
    add_centred(y, subtitle_of(book_.entries, say_), {6 + 9 * scale, palette::quiet});

    std::vector<std::string> notes = instructions_for(book_.entries, say_);
    const auto answers = std::ranges::find(book_.contents.pages, Page::Kind::answers, &Page::kind);
    if (answers != book_.contents.pages.end())
      notes.push_back(say_("answers_begin", {{"page", concat(answers->number)}}));
    const auto font_of = [scale](std::size_t note) {
      return note == 0 ? Font{6 + 7 * scale} : Font{6 + 3.5 * scale, palette::quiet};
    };
    std::vector<double> heights;  // of as many as fit below the title
    double notes_top = bottom();
    for (std::size_t i = 0; i < notes.size(); ++i) {
      const double height =
          measure_(text({}, notes[i], font_of(i), 0, body_.extent.x, 3)).y + 6 * scale;
      if (notes_top - height < y + 6) break;
      notes_top -= heights.emplace_back(height);
    }
    double note_y = notes_top;
    for (std::size_t i = 0; i < heights.size(); note_y += heights[i++])
      add_centred(note_y + font_of(i).size, notes[i], font_of(i), 3);

    const Box room{{left(), y + 30 * scale}, {body_.extent.x, notes_top - y - 60 * scale}};
    const AnyScene scene = cover_scene(cover_maze(book_.entries));
    const Print print = sheet_.print(scene, 0.94 * room.extent);
    if (print.wall >= sheet_.thinnest_line() && print.corridor > 1 &&
        print.lettering.value_or(HUGE_VAL) >= kdp::smallest_text)
      drawing_.place(drawing_of(scene, print), room.centre());
  }

  void add_owner() {
    const double y = top() + 0.4 * body_.extent.y;
    add_centred(y, say_("belongs_to"), {18, palette::wall, Face::serif});
    add_rule(middle() - 0.32 * body_.extent.x, middle() + 0.32 * body_.extent.x, y + 56,
             palette::quiet);
  }

  void add_running_head() {
    const double y = top() + 8;
    const std::string part = page_.kind == Page::Kind::answers ? say_("answers") : "";
    const double taken = part.empty()
                             ? 0
                             : 12 + add(text({right(), y}, part, {12, palette::quiet, Face::serif},
                                             align::right, 90))
                                        .x;
    add(text({left(), y}, title_, {12, palette::wall, Face::bold_serif}, align::left,
             body_.extent.x - taken));
    add_rule(left(), right(), y + 8, palette::faint);
  }

  void add_worksheet_head() {
    const auto add_blank = [&](std::string_view key, double from, double to) {
      const double y = top() + 12;
      const double width = add(text({from, y}, say_(key), {11}, align::left, (to - from) / 2)).x;
      add_rule(from + width + 6, to, y + 2, palette::wall);
    };
    const double split = left() + 0.64 * body_.extent.x;
    add_blank("name", left(), split - 14);
    add_blank("date", split, right());
    add_centred(top() + 50, title_, {22, palette::wall, Face::bold_serif});
    std::string sentences;
    for (const std::string& sentence : instructions_for(entries(), say_))
      sentences += (sentences.empty() ? "" : "  ") + sentence;
    add_centred(top() + 70, sentences, {9.5, palette::quiet}, 2);
  }

  [[nodiscard]] std::span<const Entry> entries() const {
    return std::span(book_.entries).subspan(page_.first, page_.count);
  }

  void add_mazes() {
    const bool answers = page_.kind == Page::Kind::answers;
    book_.options.worksheet && !answers ? add_worksheet_head() : add_running_head();
    const std::vector<Slot> slots = sheet_.slots(page_);
    for (std::size_t i = 0; i < page_.count; ++i) {
      const Entry& entry = entries()[i];
      const AnyScene scene = answers
                                 ? scene_of(entry.puzzle->layout,
                                            {.solution = true, .openings = book_.options.openings})
                                 : entry.scene;
      Drawing maze = drawing_of(scene, sheet_.print(scene, slots[i].maze.extent));
      for (Drawing::Mark& mark : maze.marks) {
        if (auto* name = std::get_if<Text>(&mark); name != nullptr && book_.options.kdp)
          name->least_size = kdp::smallest_text;
      }
      add_caption(page_.first + i, slots[i]);
      drawing_.place(std::move(maze), mirrored(slots[i].maze.centre()));
    }
    add_centred(bottom() + 12, concat(page_.number), {10, palette::quiet});
  }

  void add_caption(std::size_t index, const Slot& slot) {
    const Entry& entry = book_.entries[index];
    const double end = slot.whole.corner.x + slot.whole.extent.x;
    Point at = slot.whole.corner + Point{0, 13};
    const Font plain{8.5, palette::quiet};
    at.x +=
        9 +
        add(text(at, concat(index + 1), {14, palette::wall, Face::bold_serif}, align::left, 50)).x;
    if (entry.difficulty) {
      const int level = level_of(*entry.difficulty);
      at.x +=
          8 + add(text(at, say_("level", {{"level", concat(level)}}), plain, align::left, 80)).x;
      for (int pip = easiest_level; pip <= hardest_level && at.x + 3 < end; ++pip, at.x += 7)
        drawing_.fill(Contour().add_circle(mirrored(at - Point{0, 3}), 2.4),
                      pip <= level ? palette::wall : palette::faint);
    } else if (page_.kind == Page::Kind::answers) {
      at.x += 8 + add(text(at, say_("no_route"), plain, align::left, 80)).x;
    }
    if (!book_.options.labels) return;
    const Font font{8, palette::quiet, Face::monospace};
    const Point below = slot.whole.corner + Point{slot.whole.extent.x / 2, slot.whole.extent.y - 2};
    add(slot.label_goes_below
            ? text(below, entry.puzzle->label, font, align::centre, slot.whole.extent.x)
            : text({end, at.y}, entry.puzzle->label, font, align::right, end - at.x - 2));
  }

  const Book& book_;
  const Language& say_;
  const Sheet& sheet_;
  const Page& page_;
  const Measure& measure_;
  Box body_;
  std::string title_;
  Drawing drawing_;
};

}  // namespace

Drawing drawing_of(const Book& book, const Page& page, const Measure& measure) {
  return PageDrawer(book, page, measure).draw();
}

}  // namespace maze::detail
