#pragma once

#include <optional>

#include "picture/decode/loaders/picture_file.hpp"
#include "picture/scan/tile_map.hpp"

// Chooses between the quick reading of a clean picture and the closer look that any picture gets.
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
};

/// Throws `Error` if the picture cannot be decoded or shows no maze.
PictureReading read_maze(const PictureFile& file, const Choice& from, const Choice& to);

}  // namespace maze::detail::scan
