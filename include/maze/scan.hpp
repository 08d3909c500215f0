#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "maze/load.hpp"

// Mazes in screenshots, scans and photos. This header belongs to the optional `maze::scan` library.
// Wherever it takes `LoadOptions`, `from` and `to` may also be pixels, written `@X,Y`.
namespace maze {

namespace limits {
/// Pixels of a picture. Only a clean PNG of a grid may have more, up to `tiles`.
inline constexpr std::size_t scanned_pixels = 64'000'000;
}  // namespace limits

namespace detail::scan {
class PictureFile;
}

/// A pixel of the upright picture, counted from 0 at the top left.
struct PicturePoint {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(PicturePoint, PicturePoint) = default;
};

/// A PNG, JPEG, GIF, BMP, WebP or SVG file, not yet decoded. It never changes, is cheap to copy,
/// and may be shared between threads.
class Picture {
 public:
  /// Reads the file. `name` stands for it in diagnostics. Throws `Error` if it is none of these.
  Picture(std::istream& in, std::string name, std::size_t most_pixels = limits::tiles);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// `png`, `jpeg`, `gif`, `bmp`, `webp` or `svg`.
  [[nodiscard]] std::string_view format() const;

 private:
  friend class detail::scan::PictureFile;

  std::string name_;
  std::shared_ptr<const detail::scan::PictureFile> file_;
};

/// The refusal of a picture that shows a maze, but leaves its ends or its walls in doubt.
class UnclearPicture : public Error {
 public:
  /// What is in doubt.
  enum class Doubt : std::uint8_t { ends, walls };

  UnclearPicture(Diagnostic diagnostic, Doubt doubt, std::vector<PicturePoint> candidates);

  [[nodiscard]] Doubt doubt() const noexcept { return doubt_; }

  /// The places that might be ends, in the order in which the message numbers them.
  [[nodiscard]] const std::vector<PicturePoint>& candidates() const noexcept {
    return *candidates_;
  }

 private:
  Doubt doubt_;
  std::shared_ptr<const std::vector<PicturePoint>> candidates_;  // so that copies cannot throw
};

/// A route in a picture from one start, or the fact that there is none.
struct PictureRoute {
  std::string from;                    ///< A tile's name, or without a grid `@X,Y`
  std::string to{};                    ///< The goal reached
  std::optional<std::size_t> moves{};  ///< In tiles, or without a grid in pixels
  Route route{};                       ///< Empty without a grid
  std::vector<PicturePoint> pixels{};  ///< A polyline down the middle of the corridors
};

/// What `solve_picture` found.
struct PictureSolution {
  std::vector<PictureRoute> routes;
  std::optional<Grid> grid{};       ///< The maze as tiles, if it is drawn on a square grid
  double corridor_width = 0;        ///< In pixels
  std::vector<Diagnostic> notes{};  ///< Whatever was inferred
};

/// A shortest route from each start. Throws `UnclearPicture` rather than guess, and a plain `Error`
/// if the picture is damaged, too large or shows no maze.
PictureSolution solve_picture(const Picture& picture, const LoadOptions& options = {});

/// The square grid in a picture. Pass it as `LoadOptions::picture_reader`. Throws like
/// `solve_picture`, and also if the maze has no such grid.
Document read_picture(std::istream& in, const std::string& name, const LoadOptions& options = {});

/// Like `load_document`, but a picture is handed over as it is, since it need not have a grid.
std::variant<Document, Picture> load_document_or_picture(const std::string& maze,
                                                         const LoadOptions& options = {});

/// What stands out from a picture's background, as a `GenerateOptions::mask_picture`. A thin
/// outline counts as filled. Throws `Error` if the picture is blank or damaged.
Grid picture_mask(const Picture& picture);

/// What a picture is written as, once it has been drawn on.
enum class OverlayFormat : std::uint8_t { png, jpeg };

/// Writes the picture, upright and at its own size, with the routes drawn on it.
void draw_routes(std::ostream& out, const Picture& picture, const PictureSolution& solution,
                 OverlayFormat format = OverlayFormat::png);

/// Writes the picture with each candidate's number and coordinates. A small one is enlarged.
void draw_candidates(std::ostream& out, const Picture& picture,
                     const std::vector<PicturePoint>& candidates,
                     OverlayFormat format = OverlayFormat::png);

}  // namespace maze
