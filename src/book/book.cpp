#include "base/text.hpp"
#include "book/pages.hpp"
#include "book/wording.hpp"
#include "draw/painter.hpp"

namespace maze {

using namespace detail;

namespace {

void write_pages(std::ostream& out, const Book& book, const std::vector<Page>& pages,
                 const Warn& warn) {
  const BookOptions& options = book.options;
  Painter painter = Painter::pdf(out, book.contents.sheet.extent(),
                                 title_of(options, book.language), options.language);
  const Measure measure = [&painter](const Text& text) { return painter.measure(text); };
  for (const Page& page : pages) {
    if (page.count > 0 && page.first == 0 && !options.kdp)
      painter.bookmark(book.language(page.kind == Page::Kind::answers ? "answers" : "mazes"));
    painter.paint(drawing_of(book, page, measure));
    painter.next_page();
    if (options.progress)
      options.progress("printing", page.number / static_cast<double>(pages.size()));
  }
  // The box that stands for a character without a font has finer lines and text than KDP prints.
  const Warn refuse = [](Diagnostic missing_font) {
    missing_font.severity = Severity::error;
    throw Error({missing_font});
  };
  painter.finish(options.kdp ? refuse : warn);
}

/// Lays the book out, and lets `use` have it.
void with_book(const std::vector<Puzzle>& puzzles, const BookOptions& options,
               const std::function<void(const Book&)>& use) {
  if (puzzles.empty()) throw Error("a book needs at least one maze");
  const Language language(options.language);
  require_room_for(puzzles.size(), options);
  const std::vector<Entry> entries = graded(puzzles, options);
  const Contents contents = Contents::of(entries, options);
  use({options, language, entries, contents});
}

}  // namespace

std::string_view name_of(Paper paper) { return paper == Paper::a4 ? "a4" : "letter"; }

double puzzle_aspect(const BookOptions& options) {
  const Point room =
      Sheet(options).slots({Page::Kind::puzzles, 1, options.per_page}).front().maze.extent;
  return room.x / room.y;
}

void write_book(std::ostream& out, const std::vector<Puzzle>& puzzles, const BookOptions& options) {
  with_book(puzzles, options, [&](const Book& book) {
    write_pages(out, book, book.contents.pages, options.warn);
    // The answers have hardly a word that the puzzles have not, so a missing font is told of once.
    if (options.answers != nullptr)
      write_pages(*options.answers, book, book.contents.separate_answers, {});
  });
}

int draw_book_page(std::ostream& out, const std::vector<Puzzle>& puzzles, int page,
                   const BookOptions& options) {
  int count = 0;
  with_book(puzzles, options, [&](const Book& book) {
    const std::vector<Page>& pages = book.contents.pages;
    count = static_cast<int>(pages.size());
    if (page < 1 || page > count)
      throw Error(
          concat("there is no page ", page, " in a book of ", counted(pages.size(), "page")));
    Painter painter = Painter::svg(out, book.contents.sheet.extent(), options.language);
    painter.paint(drawing_of(book, pages[static_cast<std::size_t>(page - 1)],
                             [&painter](const Text& text) { return painter.measure(text); }));
    painter.finish(options.warn);
  });
  return count;
}

}  // namespace maze
