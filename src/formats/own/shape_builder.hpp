#pragma once

#include <string_view>
#include <vector>

#include "maze/shape.hpp"

namespace maze::detail {

/// Makes a `Shape` from cells and passages as a file names them, with the cells in any order.
/// Each function throws an `Error` that names what is wrong.
class ShapeBuilder {
 public:
  void add_cell(std::string_view name);
  /// A passage from the cell that was added last.
  void add_passage(std::string_view direction, std::string_view to);

  Shape build(std::string_view tiling) &&;

 private:
  struct Passage {
    Position from;
    Direction direction;
    Position to;
  };

  std::vector<Position> cells_;
  std::vector<Passage> passages_;
};

}  // namespace maze::detail
