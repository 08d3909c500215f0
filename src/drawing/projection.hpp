#pragma once

#include "drawing/scene.hpp"

namespace maze::detail {

/// The size of a room's name, as a share of the room.
inline constexpr double label_share = 0.19;

/// The sizes of things in one picture, in its own units: pixels, points or Braille dots.
struct Metrics {
  double pitch;  ///< From one cell to the next. Among tiles, that is a wall and a corridor
  double wall;
  double margin = 0;
  double arrow = 0;       ///< How far the arrow at an opening reaches
  double mark_scale = 1;  ///< Enlarges the marks of starts and goals
  double min_text = 0;    ///< A name is cut short rather than set smaller than this
  bool square_ends = false;

  /// The usual proportions on a screen, for cells of about `pitch` pixels. Tiles get whole pixels,
  /// which keeps their edges sharp and lets a PNG be read back exactly.
  static Metrics of(const Scene& scene, int pitch);
};

/// Where the places of a scene lie in a picture. The scene must outlive it.
class Projection {
 public:
  /// The maze is in the middle of the picture.
  Projection(const Scene& shown, Metrics sizes);

  /// The width between two walls.
  [[nodiscard]] double corridor() const {
    return scene.corridor_share() * metrics.pitch - metrics.wall;
  }
  [[nodiscard]] Point centre(Place place) const;
  /// The middle of a side of a cell; or, for a tile on the edge, of the outer face of the wall.
  [[nodiscard]] Point doorway(Place place, Direction side) const;

  /// Where a point of a shape's plane lies.
  [[nodiscard]] Point at(Point in_plane) const { return origin + metrics.pitch * in_plane; }
  /// A rectangle of tiles. Even rows and columns are as wide as a wall, and odd ones as a corridor.
  [[nodiscard]] Box box(Position first, Position last) const;

  /// The `Drawing::grid_text` of the picture: columns, rows, left, top, the widths of even and of
  /// odd tiles, and the picture's width and height. It tells nothing that the picture does not
  /// show.
  [[nodiscard]] std::string grid_text() const { return grid_text(0.5 * extent, extent); }
  /// The same for a page that has this picture with its middle at `centre`.
  [[nodiscard]] std::string grid_text(Point centre, Point page) const;

  const Scene& scene;
  Metrics metrics;
  Point extent;  ///< Of the picture
  Point origin;  ///< Of a shape's plane, or the top left corner of the tiles
};

}  // namespace maze::detail
