#include "maze/tile.hpp"

#include <istream>

namespace maze {

std::unique_ptr<Tile> make_tile(char letter) {
  switch (letter) {
    case 'S':
    case 's':
      return std::make_unique<StartingTile>();
    case 'E':
    case 'e':
      return std::make_unique<EndingTile>();
    case 'X':
    case 'x':
      return std::make_unique<EmptyTile>();
    case 'W':
    case 'w':
      return std::make_unique<WallTile>();
    default:
      return nullptr;
  }
}

char letter_of(const Tile& tile) {
  if (tile.is_end()) return 'E';
  if (tile.is_start()) return 'S';
  return tile.try_walk() ? 'X' : 'W';
}

std::istream& operator>>(std::istream& in, Tile*& tile) {
  char letter = 0;
  if (!(in >> letter)) return in;
  if (auto made = make_tile(letter)) {
    tile = made.release();
  } else {
    in.setstate(std::ios::failbit);
  }
  return in;
}

}  // namespace maze
