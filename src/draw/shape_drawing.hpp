#pragma once

#include "draw/shape_scene.hpp"

namespace maze::detail {

/// The sizes of things in a picture of a shape.
struct ShapeMetrics {
  double pitch;  ///< Of cells
  double wall;
  double margin;
  double arrow = 0;     ///< How far the arrow at an opening reaches
  double emphasis = 1;  ///< Of the marks for starts and goals

  /// The usual proportions.
  static ShapeMetrics of(const ShapeScene& scene, double pitch);

  /// In whole units.
  [[nodiscard]] Point extent(const ShapeScene& scene) const {
    const Point exact = pitch * scene.bounds.extent + Point{2 * margin, 2 * margin};
    return {std::ceil(exact.x), std::ceil(exact.y)};
  }
  /// Where a point of the shape's plane lies in the picture.
  [[nodiscard]] Point in_picture(const ShapeScene& scene, Point point) const {
    return pitch * (point - scene.bounds.centre()) + 0.5 * extent(scene);
  }
};

Drawing drawing_of(const ShapeScene& scene, ShapeMetrics metrics);

}  // namespace maze::detail
