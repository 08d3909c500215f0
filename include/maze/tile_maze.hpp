#pragma once

#include <memory>
#include <vector>

#include "maze/grid.hpp"
#include "maze/tile.hpp"

namespace maze {

/// The race's maze as it is played: an object for each tile.
class Maze {
 public:
  /// Reads a tile with `operator>>` for each of the grid's letters.
  /// Throws `Error` past `limits::played_tiles`.
  explicit Maze(const Grid& grid);

  [[nodiscard]] int rows() const { return static_cast<int>(tiles_.size()); }
  [[nodiscard]] int columns() const { return static_cast<int>(tiles_.front().size()); }
  /// Throws `std::out_of_range` outside the maze.
  [[nodiscard]] const Tile& tile(Position at) const;
  /// Whether the position is inside the maze and its tile lets a player walk on it.
  [[nodiscard]] bool can_move_to_tile(Position at) const;

 private:
  std::vector<std::vector<std::unique_ptr<Tile>>> tiles_;
};

}  // namespace maze
