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
  painter.finish(warn);
}

}  // namespace

std::string_view name_of(Paper paper) { return paper == Paper::a4 ? "a4" : "letter"; }

double puzzle_aspect(const BookOptions& options) {
  const Point room =
      Sheet(options).slots({Page::Kind::puzzles, 1, options.per_page}).front().maze.extent;
  return room.x / room.y;
}

void write_book(std::ostream& out, const std::vector<Puzzle>& puzzles, const BookOptions& options) {
  if (puzzles.empty()) throw Error("a book needs at least one maze");
  const Language language(options.language);
  require_room_for(puzzles.size(), options);
  const std::vector<Entry> entries = graded(puzzles, options);
  const Contents contents = Contents::of(entries, options);
  const Book book{options, language, entries, contents};
  write_pages(out, book, contents.pages, options.warn);
  // The answers have hardly a word that the puzzles have not, so a missing font is told of once.
  if (options.answers != nullptr)
    write_pages(*options.answers, book, contents.separate_answers, {});
}

}  // namespace maze
