// A game loop: a hero makes for the treasure, while a door on the way shuts and opens again.
#include <maze/pathfinder.hpp>

#include <iostream>
#include <string>
#include <utility>
#include <vector>

int main() {
  const std::vector<std::string> level{
      "....#.....",  //
      "....+..#..",  // + is the door
      "....#..#..",  //
      ".~~.#..#..",  // ~ is mud
      ".~~~~~.#..",
  };
  const auto cost_of = [&](maze::Position at) -> std::optional<double> {
    const char tile = level[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)];
    if (tile == '#') return std::nullopt;
    return tile == '~' ? 5 : 1;
  };
  maze::Pathfinder map({.width = 10, .height = 5}, cost_of, maze::Ways::eight);
  maze::SearchMemory memory;
  maze::Path path;

  const maze::Position door{.row = 1, .column = 4};
  const maze::Position treasure{.row = 4, .column = 9};
  maze::Position hero{.row = 0, .column = 0};
  int turn = 0;
  for (; hero != treasure; ++turn) {
    if (turn == 2) map.close(door);
    if (turn == 4) map.open(door);
    path = map.find(hero, treasure, memory, std::move(path));  // reuses the old path's storage
    if (!path) return 1;
    hero = path.tiles[1];
    std::cout << "The door is " << (map.is_open(door) ? "open" : "shut") << " and the way costs "
              << *path.cost << ": step to " << hero.row << ',' << hero.column << '\n';
  }
  std::cout << "Treasure after " << turn << " turns\n";
}
