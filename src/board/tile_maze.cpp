#include "maze/tile_maze.hpp"

#include "board/pointer_board.hpp"
#include "model/geometry.hpp"

namespace maze {

Maze::Maze(const Grid& grid) {
  detail::require_playable(detail::MazeForm::tiles, grid.place_count());
  tiles_.resize(static_cast<std::size_t>(grid.rows()));
  Place place = 0;
  for (auto& row : tiles_) {
    row.resize(static_cast<std::size_t>(grid.columns()));
    for (auto& tile : row) tile = make_tile(grid.is_open(place++) ? 'X' : 'W');
  }
  const auto mark = [&](Place end, char letter) {
    const Position at = grid.position(end);
    tiles_[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)] =
        make_tile(letter);
  };
  for (const Place start : grid.ends().starts) mark(start, 'S');
  for (const Place goal : grid.ends().goals) mark(goal, 'E');
}

const Tile& Maze::tile(Position at) const {
  return *tiles_.at(static_cast<std::size_t>(at.row)).at(static_cast<std::size_t>(at.column));
}

bool Maze::can_move_to_tile(Position at) const {
  return detail::contains({columns(), rows()}, at) && tile(at).try_walk();
}

}  // namespace maze
