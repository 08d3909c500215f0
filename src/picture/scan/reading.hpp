#pragma once

#include <deque>
#include <optional>

#include "picture/decode/loaders/picture_file.hpp"
#include "picture/scan/tiles.hpp"

// Lists the ways to read a picture: the grid of a clean one, and the closer looks that any can get.
namespace maze::detail::scan {

/// What the user chose for an end.
struct Choice {
  std::optional<PicturePoint> pixel;
  std::optional<std::string> tile;

  /// Throws if the text begins with `@` and is no pixel.
  explicit Choice(const std::optional<std::string>& text);
  [[nodiscard]] bool given() const { return pixel || tile; }
};

/// A picture's maze, before its ends are settled.
struct PictureReading {
  std::optional<TileMap> tiles;  ///< If it has a square grid
  std::optional<Sheet> sheet;    ///< Unless it is a clean picture, whose tiles say all
  std::vector<std::string> notes{};
  bool is_weave = false;
  std::optional<CleanReading> clean{};  ///< What the quick reading knows, if this is that
};

/// The plausible readings of a picture. Each takes time, so the later ones wait until they are
/// needed.
class Readings {
 public:
  /// Throws `Error` if the picture cannot be decoded.
  Readings(const PictureFile& file, const Choice& from, const Choice& to);

  /// The likeliest that has not been given yet.
  std::optional<PictureReading> next();
  [[nodiscard]] const std::vector<PicturePoint>& pointed() const { return pointed_; }

 private:
  void take_next_look();

  const PictureFile& file_;
  std::vector<PicturePoint> pointed_;
  bool names_tiles_;
  std::optional<CleanTiles> clean_;  // until it has its place among the others
  std::deque<PictureReading> waiting_;
  std::size_t looks_taken_ = 0;
};

}  // namespace maze::detail::scan
