#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>

#include "maze/diagnostic.hpp"
#include "maze/layout.hpp"
#include "maze/painter.hpp"
#include "maze/progress.hpp"

// Pictures of mazes. Text, SVG and Graphviz need no other library. PNG and PDF need a `Painter`
// that can write them, such as the one in <maze/image.hpp>.
namespace maze {

class Pathfinder;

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
  /// Receives `no-route`, `narrow-corridors` in a PDF, and `missing-font`.
  Warn warn{};
  /// For each start or goal at the outer wall, a gap in that wall and an arrow in place of its
  /// mark.
  bool openings = false;
  /// As in `SolveOptions`, for the routes and the heat. Without heat, costly tiles are tinted.
  const Pathfinder* pathfinder = nullptr;
};

/// The kinds of picture.
enum class PictureFormat : std::uint8_t {
  text,  ///< Unicode, for a terminal
  svg,
  png,  ///< The picture of a race can be loaded again
  pdf,  ///< One A4 page
  dot,  ///< For Graphviz; the only one for rooms that fit no grid
};

/// The format's name, spelt as the enumerator is.
std::string_view name_of(PictureFormat format);

/// Whether the maze is made of tiles, or of rooms that can be laid out in rows and columns.
/// A shape is neither, and can be drawn all the same.
bool fits_grid(const Layout& layout);

/// Writes a picture. Throws an `Error` that says what to do instead, if there can be none.
void draw(std::ostream& out, const Layout& layout, PictureFormat format, const DrawOptions& options,
          const Painter& painter);

}  // namespace maze
