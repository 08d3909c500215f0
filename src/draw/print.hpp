#pragma once

#include <variant>

#include "draw/scene.hpp"
#include "draw/shape_scene.hpp"

// Mazes on paper. All lengths are in points.
namespace maze::detail {

inline constexpr double points_per_mm = 72 / 25.4;

/// A pencil does not fit in a narrower corridor.
inline constexpr double narrowest_corridor = 2 * points_per_mm;

constexpr Point extent_of(Paper paper) {
  return paper == Paper::a4 ? Point{595.28, 841.89} : Point{612, 792};
}

inline constexpr double usual_page_margin = 46;

/// Such as `1.4 mm`, rounded down.
std::string in_millimetres(double points);

using AnyScene = std::variant<Scene, ShapeScene>;

AnyScene scene_of(const Layout& layout, const DrawOptions& options);

/// The width and the height of a scene, in cells. Two whole tiles count as one.
Point cells_across(const AnyScene& scene);

/// How large the parts of a maze come out.
struct Print {
  double pitch;  ///< Of cells
  double wall;
  double corridor;
  double arrow;                     ///< At an opening
  std::optional<double> lettering;  ///< The size of rooms' names, if there are any
  Point extent;                     ///< With the arrows

  /// As large as fits in `room`, but with cells no larger than `largest_cell`.
  static Print within(const AnyScene& scene, Point room, double largest_cell, double thinnest_wall);
};

/// The maze is in its centre.
Drawing drawing_of(const AnyScene& scene, const Print& print);

}  // namespace maze::detail
