#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maze/load.hpp"
#include "maze/picture.hpp"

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

/// A PNG, JPEG, GIF, BMP, WebP, HEIC, AVIF or SVG file, or a page of a PDF. It is decoded when it
/// is first needed. It never changes, is cheap to copy, and may be shared between threads.
class Picture {
 public:
  /// Reads the file. `name` stands for it in diagnostics. Throws `Error` if it is none of these.
  /// `page` counts from 1, and is needed only for a PDF that has more than one.
  Picture(std::istream& in, std::string name, std::size_t most_pixels = limits::tiles,
          std::optional<int> page = {});

  [[nodiscard]] const std::string& name() const { return name_; }
  /// `png`, `jpeg`, `gif`, `bmp`, `webp`, `heic`, `avif`, `svg` or `pdf`.
  [[nodiscard]] std::string_view format() const;

 private:
  friend class detail::scan::PictureFile;

  std::string name_;
  std::shared_ptr<const detail::scan::PictureFile> file_;
};

/// A shortest route from each start. Throws `UnclearPicture` rather than guess, and a plain `Error`
/// if the picture is damaged, too large or shows no maze.
PictureSolution solve_picture(const Picture& picture, const LoadOptions& options = {});

/// The square grid in a picture. Pass it as `LoadOptions::picture_reader`. Throws like
/// `solve_picture`, and also if the maze has no such grid.
Document read_picture(std::istream& in, const std::string& name, const LoadOptions& options = {});

/// What stands out from a picture's background, as a `GenerateOptions::mask_picture`. A thin
/// outline counts as filled. Throws `Error` if the picture is blank or damaged.
Grid picture_mask(const Picture& picture);

/// Writes the picture, upright and at its own size, with the routes drawn on it.
void draw_routes(std::ostream& out, const Picture& picture, const PictureSolution& solution,
                 OverlayFormat format = OverlayFormat::png);

/// Writes the picture with each candidate's number and coordinates. A small one is enlarged.
void draw_candidates(std::ostream& out, const Picture& picture,
                     const std::vector<PicturePoint>& candidates,
                     OverlayFormat format = OverlayFormat::png);

/// All of this and of <maze/image.hpp>, for the `Environment` of <maze/operations.hpp>.
PictureTools picture_tools();

}  // namespace maze
