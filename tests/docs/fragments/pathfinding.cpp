// The game around the fragment in docs/pathfinding.md.
#include <maze/pathfinder.hpp>

#include <utility>

int main() {
  const maze::Pathfinder map({.width = 10, .height = 1}, [](maze::Position) { return true; });
  maze::SearchMemory memory;
  const maze::Position hero{0, 0}, treasure{0, 9};
  maze::Path path;
  maze::FlowField field;

#include "fragment.inc"

  return path.cost == 9 && field.distance(hero) == 9 ? 0 : 1;
}
