#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "maze/document.hpp"
#include "maze/limits.hpp"
#include "maze/progress.hpp"

// Pictures and books. This header belongs to the optional `maze::image` library.
namespace maze {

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
bool fits_grid(const Layout& layout);

/// Writes a picture. Throws an `Error` that says what to do instead, if there can be none.
void draw(std::ostream& out, const Layout& layout, PictureFormat format,
          const DrawOptions& options = {});

/// The sizes of paper.
enum class Paper : std::uint8_t { a4, letter };

/// `a4` or `letter`.
std::string_view name_of(Paper paper);

/// One maze of a book.
struct Puzzle {
  Layout layout;
  std::string label;  ///< Its ID or name
};

/// How a book looks.
struct BookOptions {
  std::string title = "A Book of Mazes";
  Paper paper = Paper::a4;
  int per_page = 2;  ///< 1, 2, 4 or 6
  Progress progress{};
};

/// The width over the height of the room that a maze has on these pages.
double puzzle_aspect(const BookOptions& options);

/// Writes a PDF: a cover, the mazes in rising difficulty, and their answers.
void write_book(std::ostream& out, const std::vector<Puzzle>& puzzles,
                const BookOptions& options = {});

}  // namespace maze
