#pragma once

#include <map>

#include "draw/drawing.hpp"
#include "draw/overlay.hpp"

namespace maze::detail {

/// What every kind of picture shows of a shape.
class ShapeScene {
 public:
  /// A side on the outer rim that is left out, for a start or a goal. Its arrow replaces their
  /// mark.
  struct Opening {
    Shape::Side side;
    bool is_entrance;

    [[nodiscard]] Point outward() const { return across(unit(side.from - side.to)); }
  };

  /// Throws if the maze cannot have the style, route or heat that is asked for.
  ShapeScene(const Layout& maze, const DrawOptions& options);

  [[nodiscard]] const Shape& shape() const { return *layout.shape(); }
  /// How much of a cell's width its corridor takes. Woven corridors stand apart from each other, so
  /// that one can be seen to go under another.
  [[nodiscard]] double corridor_share() const { return woven ? 0.72 : 1; }

  Layout layout;
  RoutesAndHeat overlay;
  Box bounds;
  bool woven;
  std::map<Place, Opening> openings;

 private:
  void add_openings();
};

}  // namespace maze::detail
