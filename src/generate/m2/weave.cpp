// Adds the crossings of a woven maze, where one passage goes under another.
#include <algorithm>
#include <numeric>

#include "base/disjoint_sets.hpp"
#include "generate/m2/carve.hpp"

namespace maze::detail::m2 {
namespace {

/// Whether all eight cells around one are there, and none of them is a crossing. That ring keeps
/// the mesh in one piece when the cell loses two of its neighbours.
bool has_clear_ring(const Mesh& mesh, const std::vector<bool>& crossings, Place cell) {
  for (unsigned way = 0; way < 4; ++way) {
    const Place side = mesh.beside(cell, way);
    if (mesh.cells[side] != mesh.cells[cell] + directions[way]) return false;
    const unsigned turn = (way + 1) % 4;
    const Place corner = mesh.beside(side, turn);
    if (mesh.cells[corner] != mesh.cells[side] + directions[turn] || crossings[side] ||
        crossings[corner])
      return false;
  }
  return true;
}

}  // namespace

bool add_crossings(Mesh& mesh, Random& random) {
  std::vector<Place> order(mesh.count());
  std::iota(order.begin(), order.end(), 0U);
  random.shuffle(order);
  std::vector<bool> crossings(mesh.count());
  DisjointSets joined(mesh.count());
  // With more, crossings would line up in long runs, which are easy to follow.
  const Place wanted = 1 + mesh.count() / 9;
  Place made = 0;
  for (const Place cell : order) {
    if (made == wanted) break;
    if (!has_clear_ring(mesh, crossings, cell)) continue;
    const unsigned under = random.below(2);
    const unsigned over = under ^ 1U;
    std::array<Place, 4> around{};
    std::array<Place, 4> parts{};
    for (unsigned way = 0; way < 4; ++way) {
      around[way] = mesh.beside(cell, way);
      parts[way] = joined.find(around[way]);
    }
    std::sort(parts.begin(), parts.end());
    if (std::adjacent_find(parts.begin(), parts.end()) != parts.end()) continue;  // a loop

    for (const unsigned way : {under, under ^ 2U}) {
      mesh.set_beside(around[way], way ^ 2U, around[way ^ 2U]);
      mesh.set_beside(cell, way, cell);
    }
    joined.join(around[under], mesh.join(around[under], under ^ 2U));
    for (const unsigned way : {over, over ^ 2U}) joined.join(cell, mesh.join(cell, way));
    crossings[cell] = true;
    ++made;
  }
  return made > 0;
}

}  // namespace maze::detail::m2
