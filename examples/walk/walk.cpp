#include <maze/maze.hpp>

#include <iostream>

int main() {
  const auto [layout, id] = maze::generate({.size = maze::Size{8, 5}, .seed = 42});
  const maze::Solution solution = maze::solve(layout).front();

  maze::Match match(layout);
  for (const maze::Direction direction : solution.route) {
    match.move(direction);
    std::cout << name_of(direction) << " to " << layout.name(match.player(0).place) << '\n';
  }
  if (match.over()) std::cout << "Arrived in " << match.player(0).moves << " moves: " << id << '\n';
}
