#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "maze/difficulty.hpp"
#include "maze/document.hpp"
#include "maze/generate.hpp"
#include "maze/limits.hpp"
#include "maze/progress.hpp"

// Pictures and books. This header belongs to the optional `maze::image` library.
namespace maze {

class Pathfinder;

/// Finds the grid of tiles in a PNG of a maze. Pass it as `LoadOptions::png_reader`.
ScannedPicture read_png(std::istream& in, std::size_t most_pixels = limits::tiles);

/// How walls are drawn.
enum class WallStyle : std::uint8_t {
  walls,   ///< As thin lines; only for cells on a lattice, and for rooms
  blocks,  ///< As whole tiles
};

/// `walls` or `blocks`.
std::string_view name_of(WallStyle style);

/// What a picture shows.
struct DrawOptions {
  std::optional<WallStyle> style{};  ///< By default, thin walls wherever they are possible
  bool solution = false;             ///< A shortest route from each start
  bool heat = false;                 ///< Shade each place by its distance from a goal
  bool colour = false;               ///< For `PictureFormat::text`: use a terminal's colour codes
  Progress progress{};
  /// Hears of `no-route`, `narrow-corridors` in a PDF, and `missing-font`.
  Warn warn{};
  /// For each start or goal on the rim, a gap in the outer wall and an arrow, in place of its mark.
  bool openings = false;
  /// As in `SolveOptions`, for the routes and the heat. Without heat, dearer tiles are tinted.
  const Pathfinder* pathfinder = nullptr;
};

/// The kinds of picture.
enum class PictureFormat : std::uint8_t {
  text,  ///< Unicode, for a terminal
  svg,
  png,  ///< A race's picture reads back with `read_png`
  pdf,  ///< One A4 page
  dot,  ///< For Graphviz; the only one for rooms that fit no grid
};

/// The format's name, spelt as the enumerator is.
std::string_view name_of(PictureFormat format);

/// Whether the maze is made of tiles, or of rooms that can be laid out in rows and columns.
/// A shape is neither, and can be drawn all the same.
bool fits_grid(const Layout& layout);

/// Writes a picture. Throws an `Error` that says what to do instead, if there can be none.
void draw(std::ostream& out, const Layout& layout, PictureFormat format,
          const DrawOptions& options = {});

/// A line of text in bold letters, as a `GenerateOptions::mask_picture`. It may warn of
/// `missing-font`.
Grid text_mask(const std::string& text, const Warn& warn = {});

/// The sizes of paper.
enum class Paper : std::uint8_t { a4, letter };

/// `a4` or `letter`.
std::string_view name_of(Paper paper);

/// The size of a page in points, of which an inch has 72.
struct PageSize {
  double width = 0;
  double height = 0;
};

/// The codes of the languages that a book can be in, `en` first.
std::vector<std::string_view> book_languages();

/// One maze of a book.
struct Puzzle {
  Layout layout;
  std::string label;  ///< Its ID or name
};

/// How a book looks.
struct BookOptions {
  std::string title = "A Book of Mazes";  ///< If it is left so, it is translated
  Paper paper = Paper::a4;
  int per_page = 2;  ///< 1, 2, 4 or 6
  Progress progress{};
  /// Hears of `no-route`, `narrow-corridors` and `missing-font`.
  Warn warn{};
  std::optional<PageSize> trim{};  ///< In place of `paper`
  std::string language = "en";     ///< One of `book_languages()`
  bool openings = true;            ///< As in `DrawOptions`
  bool labels = true;              ///< Print each puzzle's label
  bool black = false;              ///< Use black ink alone
  bool worksheet = false;          ///< No cover, and on each page lines for a name and a date
  bool kdp = false;  ///< Keep to Amazon KDP's rules for a paperback's interior, or throw
  std::ostream* answers = nullptr;  ///< If set, the answers go here, as a PDF of their own
};

/// The width over the height of the room that a maze has on these pages.
double puzzle_aspect(const BookOptions& options);

/// Which new mazes to make for a book.
struct PuzzleOptions {
  int count = 30;
  int easiest = easiest_level;
  int hardest = hardest_level;
  /// These take turns. The size and the seed of each are chosen, and its level must be left out.
  std::vector<GenerateOptions> kinds{GenerateOptions{}};
  std::uint64_t seed = 0;
  bool fit_page = false;  ///< Leave out the hardest levels, if their corridors would be under 2 mm
};

/// Different mazes, labelled with their IDs, that fill the book's pages and grow from one to the
/// next, except on worksheets of one level. Each has an answer with at least 6 turns, which passes
/// at least 2 wrong ones. `BookOptions::warn` hears of `other-levels`, where they are not as asked.
std::vector<Puzzle> make_puzzles(const PuzzleOptions& options, const BookOptions& book = {});

/// Writes a PDF: a cover, the mazes in rising difficulty, and their answers.
void write_book(std::ostream& out, const std::vector<Puzzle>& puzzles,
                const BookOptions& options = {});

/// Writes one page of that book, counted from 1, as an SVG. Returns how many pages the book has.
int draw_book_page(std::ostream& out, const std::vector<Puzzle>& puzzles, int page,
                   const BookOptions& options = {});

}  // namespace maze
