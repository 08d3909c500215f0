#pragma once

#include <string>
#include <vector>

#include "game/sight.hpp"

namespace maze::detail {

/// A shape in characters, for playing it in line mode or full screen.
class ShapeBoard {
 public:
  /// A part of the board.
  struct Window {
    std::vector<std::u32string> rows;  ///< The walls that are in sight, and the bridges
    std::vector<Place> cells;          ///< Those in sight whose middle is in the window
  };

  /// The maze must be a shape.
  explicit ShapeBoard(Layout layout);

  /// In characters.
  [[nodiscard]] Size size() const { return size_; }
  /// The character in the middle of a cell. The one to its left is inside the cell too.
  [[nodiscard]] Position middle(Place cell) const;

  /// The window may reach outside the board. Only the cells at its height are looked at.
  [[nodiscard]] Window window(const Sight& sight, Position corner, Size extent) const;

  /// The board with a `P` on each player and an `E` on each goal. Of a large one, it is the part
  /// around the player whose turn it is.
  [[nodiscard]] std::string text(const Sight& sight) const;

 private:
  [[nodiscard]] const Shape& shape() const { return *layout_.shape(); }
  [[nodiscard]] Shape::Point in_dots(Shape::Point point) const {
    return scale_ * (point - origin_);
  }

  Layout layout_;
  double scale_;
  Shape::Point origin_;
  Size size_;
  std::vector<Place> top_down_;
};

}  // namespace maze::detail
