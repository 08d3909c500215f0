#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "maze/layout.hpp"

namespace maze {

namespace detail {
class Projection;
class Scene;
}  // namespace detail

/// A shape in Braille characters, for `draw` and for the games. With two by four dots each, they
/// can show a wall at any angle on a terminal.
class BrailleShape {
 public:
  /// A rectangle of the characters.
  struct Window {
    std::vector<std::u32string> rows;  ///< Walls, bridges and routes, or else spaces
    std::vector<Place> cells;          ///< The visible ones whose middle is in the window
  };

  static constexpr char32_t route_mark = U'•';

  /// With space in each cell for a player's token, which is two characters wide. A crossing of a
  /// weave is a double line, which takes a quarter of the space of two separate corridors.
  static BrailleShape for_game(const Layout& shape);
  /// With the scene's routes and openings, and woven corridors as in the other formats. The scene
  /// must outlive it. Throws if the whole picture would be too large to hold in memory.
  static BrailleShape for_picture(const detail::Scene& scene);

  /// In characters.
  [[nodiscard]] Size size() const { return size_; }
  /// The character in the middle of a cell. In a game, the one to its left is in the cell too.
  [[nodiscard]] Position middle(Place cell) const;

  /// The window may reach outside the shape. Only the cells at its height are looked at, so a frame
  /// of a game is quick in a maze of any size.
  [[nodiscard]] Window window(Position corner, Size extent,
                              const std::function<bool(Place)>& is_visible) const;

 private:
  BrailleShape(std::shared_ptr<const detail::Scene> own_scene, const detail::Projection& view,
               double nudge);

  std::shared_ptr<const detail::Scene> own_scene_;  // that of a game
  std::shared_ptr<const detail::Projection> view_;  // in dots
  Shape::Point nudge_;                              // from a cell's centre to its middle character
  Size size_;
  std::vector<Place> top_down_;  // the cells, by the row of their middle
};

}  // namespace maze
