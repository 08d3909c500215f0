#include "cli/move_options.hpp"

namespace maze::cli {

std::vector<Option> MoveOptions::with_options(std::vector<Option> own) {
  own.push_back(
      flag("--diagonal", "Also move diagonally, for √2, but never across a corner", diagonal_));
  return own;
}

Pathfinder MoveOptions::pathfinder(const Document& document) const {
  const Grid* grid = document.layout.grid();
  if (grid == nullptr) throw Error("--diagonal is for a maze of tiles, and this one is of rooms");
  return Pathfinder(*grid, diagonal_ ? Ways::eight : Ways::four);
}

}  // namespace maze::cli
