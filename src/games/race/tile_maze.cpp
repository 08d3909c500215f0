#include "maze/tile_maze.hpp"

#include <sstream>

#include "maze/geometry.hpp"
#include "model/play_limit.hpp"

namespace maze {
namespace {

/// No letter stands for this tile, but a start can be chosen on a goal.
class StartingAndEndingTile : public StartingTile {
 public:
  [[nodiscard]] bool is_end() const override { return true; }
};

/// The maze in the letters of a tile file, whichever kind of file or generator it came from.
std::string letters_in(const Grid& grid) {
  std::string letters(grid.place_count(), 'W');
  for (Place place = 0; place < letters.size(); ++place) {
    if (grid.is_open(place)) letters[place] = 'X';
  }
  for (const Place goal : grid.ends().goals) letters[goal] = 'E';
  for (const Place start : grid.ends().starts) letters[start] = 'S';
  return letters;
}

}  // namespace

Maze::Maze(const Grid& grid) {
  detail::require_playable(detail::MazeForm::tiles, grid.place_count());
  std::istringstream letters(letters_in(grid));
  tiles_.resize(static_cast<std::size_t>(grid.rows()));
  Place place = 0;
  for (auto& row : tiles_) {
    row.resize(static_cast<std::size_t>(grid.columns()));
    for (std::unique_ptr<Tile>& owner : row) {
      Tile* tile = nullptr;
      if (!(letters >> tile)) throw Error("a tile could not be read");
      owner.reset(tile);
      if (owner->is_start() && grid.is_goal(place))
        owner = std::make_unique<StartingAndEndingTile>();
      ++place;
    }
  }
}

const Tile& Maze::tile(Position at) const {
  return *tiles_.at(static_cast<std::size_t>(at.row)).at(static_cast<std::size_t>(at.column));
}

bool Maze::can_move_to_tile(Position at) const {
  return contains({columns(), rows()}, at) && tile(at).try_walk();
}

}  // namespace maze
