#include <cairo-pdf.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "draw/painter.hpp"
#include "draw/paper.hpp"
#include "maze/difficulty.hpp"
#include "model/ends.hpp"

namespace maze {

using namespace detail;

namespace {

constexpr int answers_per_page = 6;
constexpr int longest_printed_side =
    401;  // tiles; a cell is then under a millimetre on a whole page
constexpr double header_height = 34;
constexpr double footer_height = 14;
constexpr double caption_height = 24;
constexpr Point gutter{26, 20};

/// The boxes of a page's mazes, captions included, in reading order.
std::vector<Box> slots_of(Paper paper, int per_page) {
  if (per_page != 1 && per_page != 2 && per_page != 4 && per_page != 6)
    throw Error("a page holds 1, 2, 4 or 6 mazes");
  const int columns = per_page > 2 ? 2 : 1;
  const int rows = per_page / columns;
  const Box page = inside_margins(extent_of(paper));
  const Point pitch{(page.extent.x + gutter.x) / columns,
                    (page.extent.y - header_height - footer_height + gutter.y) / rows};
  std::vector<Box> slots;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column)
      slots.push_back(
          {page.corner + Point{column * pitch.x, header_height + row * pitch.y}, pitch - gutter});
  }
  return slots;
}

Box below_caption(Box slot) {
  return {slot.corner + Point{0, caption_height}, slot.extent - Point{0, caption_height}};
}

struct Entry {
  const Puzzle* puzzle;
  std::optional<double> difficulty;
  bool has_arrows;
};

class Book {
 public:
  Book(std::ostream& out, std::vector<Entry> entries, const BookOptions& options)
      : entries_(std::move(entries)),
        options_(options),
        page_(inside_margins(extent_of(options.paper))),
        canvas_(Canvas::pdf(out, extent_of(options.paper), options.title)) {}

  void write() {
    write_cover();
    write_part("Mazes", options_.per_page, false);
    write_part("Answers", answers_per_page, true);
    canvas_.finish();
  }

 private:
  [[nodiscard]] double right() const { return page_.corner.x + page_.extent.x; }
  [[nodiscard]] double middle() const { return page_.corner.x + page_.extent.x / 2; }
  [[nodiscard]] double bottom() const { return page_.corner.y + page_.extent.y; }
  [[nodiscard]] std::size_t first_answer_page() const {
    return 3 + (entries_.size() - 1) / static_cast<std::size_t>(options_.per_page);
  }

  /// The title on one line, or if it is long, on two of about equal length.
  [[nodiscard]] std::vector<std::string_view> title_lines() const {
    const std::string_view title = options_.title;
    const std::size_t space =
        std::min(title.find(' ', title.size() / 2 - std::min<std::size_t>(title.size() / 2, 3)),
                 title.rfind(' '));
    if (character_count(title) <= 24 || space == std::string_view::npos) return {title};
    return {title.substr(0, space), title.substr(space + 1)};
  }

  [[nodiscard]] std::string subtitle() const {
    std::string text = counted(entries_.size(), "maze");
    const auto last = std::find_if(entries_.rbegin(), entries_.rend(),
                                   [](const Entry& entry) { return entry.difficulty.has_value(); });
    if (last == entries_.rend()) return text;
    const int easiest = level_of(entries_.front().difficulty.value_or(0));
    const int hardest = level_of(last->difficulty.value_or(0));
    return text + (easiest == hardest ? concat(" of level ", easiest)
                                      : concat(", from level ", easiest, " to level ", hardest));
  }

  /// One of the mazes, glowing from its middle: from its own goal, the glow would give it away.
  [[nodiscard]] Scene cover_scene() const {
    const Layout& layout = entries_[entries_.size() * 2 / 3].puzzle->layout;
    const Grid* grid = layout.grid();
    if (grid == nullptr) return {layout, {}};
    Place middle = grid->place({grid->rows() / 2, grid->columns() / 2});
    while (!grid->is_open(middle)) middle = static_cast<Place>((middle + 1) % grid->place_count());
    return {layout.with_ends({{}, {middle}}), {.heat = true}};
  }

  void write_cover() {
    double y = page_.corner.y + 60;
    for (const std::string_view line : title_lines()) {
      canvas_.text({middle(), y}, line, {36, palette::wall, true, "serif"}, align::centre,
                   page_.extent.x);
      y += 44;
    }
    canvas_.text({middle(), y - 8}, subtitle(), {14, palette::quiet}, align::centre,
                 page_.extent.x);

    const double legend = bottom() - 70;
    paint_within(canvas_, cover_scene(),
                 {{page_.corner.x + 20, y + 30}, {page_.extent.x - 40, legend - y - 80}},
                 largest_printed_cell);

    const Font font{13};
    const std::array<std::string_view, 2> words{"Start at the dot",
                                                "and find your way to the star"};
    double x = middle() -
               (canvas_.text_width(words[0], font) + canvas_.text_width(words[1], font) + 48) / 2;
    for (const std::string_view part : words) {
      canvas_.text({x, legend}, part, font, align::left, page_.extent.x);
      x += canvas_.text_width(part, font) + 28;
      part == words[0] ? canvas_.add_circle({x - 14, legend - 4.5}, 6)
                       : canvas_.add_star({x - 14, legend - 4.5}, 8.5);
      canvas_.fill(part == words[0] ? palette::start : palette::goal);
    }
    const auto small = [&](double down, const std::string& text) {
      canvas_.text({middle(), legend + down}, text, {9.5, palette::quiet}, align::centre,
                   page_.extent.x);
    };
    if (std::any_of(entries_.begin(), entries_.end(),
                    [](const Entry& entry) { return entry.has_arrows; })) {
      small(24,
            "Entering a room with a snake or a ladder takes you to its arrow. A small black arrow "
            "is a one-way door.");
    }
    small(44, concat("The answers begin on page ", first_answer_page(), '.'));
    canvas_.next_page();
  }

  void write_part(const std::string& name, int per_page, bool answers) {
    const std::vector<Box> slots = slots_of(options_.paper, per_page);
    cairo_pdf_surface_add_outline(cairo_get_target(canvas_.cairo()), CAIRO_PDF_OUTLINE_ROOT,
                                  name.c_str(), concat("page=", page_number_).c_str(),
                                  CAIRO_PDF_OUTLINE_FLAG_OPEN);
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      write_entry(index, slots[index % slots.size()], answers);
      if (options_.progress)
        options_.progress(answers ? "answers" : "mazes",
                          static_cast<double>(index) / static_cast<double>(entries_.size()));
      if ((index + 1) % slots.size() == 0 || index + 1 == entries_.size())
        close_page(answers ? name : "");
    }
  }

  void close_page(const std::string& part) {
    const double y = page_.corner.y + 8;
    canvas_.text({page_.corner.x, y}, options_.title, {12, palette::wall, true, "serif"},
                 align::left, page_.extent.x - 80);
    canvas_.text({right(), y}, part, {12, palette::quiet, false, "serif"}, align::right, 70);
    canvas_.add_line(std::array{Point{page_.corner.x, y + 8}, Point{right(), y + 8}});
    canvas_.stroke(palette::faint, 0.8);
    canvas_.text({middle(), bottom() + 12}, concat(page_number_++), {10, palette::quiet},
                 align::centre, 100);
    canvas_.next_page();
  }

  void write_entry(std::size_t index, Box slot, bool answer) {
    const auto& [puzzle, difficulty, has_arrows] = entries_[index];
    const Scene scene(puzzle->layout, {.solution = answer});
    const Box drawn = paint_within(canvas_, scene, below_caption(slot), largest_printed_cell);
    // The caption spans the maze, unless that is too narrow for it.
    const double width = std::min(slot.extent.x, std::max(drawn.extent.x, 238.0));
    const Point at{slot.corner.x + (slot.extent.x - width) / 2, drawn.corner.y - 9};
    const Font number{14, palette::wall, true, "serif"};
    const Font plain{8.5, palette::quiet};
    canvas_.text(at, concat(index + 1), number, align::left, 50);
    double x = at.x + canvas_.text_width(concat(index + 1), number) + 9;
    const std::string level = difficulty ? concat("Level ", level_of(*difficulty))
                                         : (answer && scene.routes.empty() ? "No route" : "");
    canvas_.text({x, at.y}, level, plain, align::left, 80);
    x += canvas_.text_width(level, plain) + 8;
    for (int pip = easiest_level; difficulty && pip <= hardest_level; ++pip, x += 7) {
      canvas_.add_circle({x, at.y - 3}, 2.4);
      canvas_.fill(pip <= level_of(*difficulty) ? palette::wall : palette::faint);
    }
    canvas_.text({at.x + width, at.y}, puzzle->label, {8.5, palette::quiet, false, "monospace"},
                 align::right, at.x + width - x - 4);
  }

  std::vector<Entry> entries_;
  const BookOptions& options_;
  Box page_;
  Canvas canvas_;
  int page_number_ = 2;
};

}  // namespace

std::string_view name_of(Paper paper) { return paper == Paper::a4 ? "a4" : "letter"; }

double puzzle_aspect(const BookOptions& options) {
  const Point extent = below_caption(slots_of(options.paper, options.per_page).front()).extent;
  return extent.x / extent.y;
}

void write_book(std::ostream& out, const std::vector<Puzzle>& puzzles, const BookOptions& options) {
  if (puzzles.empty()) throw Error("a book needs at least one maze");
  slots_of(options.paper, options.per_page);
  std::vector<Entry> entries;
  for (const Puzzle& puzzle : puzzles) {
    try {
      require_ends(puzzle.layout);
      const Scene scene(puzzle.layout, {});
      if (std::max(scene.tiles.rows(), scene.tiles.columns()) > longest_printed_side) {
        throw Error(concat("the maze is past a book's limit of ", longest_printed_side / 2,
                           " cells or ", longest_printed_side, " tiles a side"),
                    "draw it as a picture of its own");
      }
      entries.push_back(
          {&puzzle, difficulty(puzzle.layout), !scene.curves.empty() || !scene.one_ways.empty()});
    } catch (const Error& error) {
      Diagnostic about_it = error.diagnostics().front();
      about_it.file = puzzle.label;
      throw Error({about_it});
    }

    if (options.progress)
      options.progress("grading",
                       static_cast<double>(entries.size()) / static_cast<double>(puzzles.size()));
  }
  std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
    return a.difficulty.value_or(HUGE_VAL) < b.difficulty.value_or(HUGE_VAL);
  });
  Book(out, std::move(entries), options).write();
}

}  // namespace maze
