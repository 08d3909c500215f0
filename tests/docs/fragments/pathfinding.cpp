// The game around the fragment in docs/pathfinding.md.
#include <maze/pathfinder.hpp>

struct Level {
  /// A wall runs down column 5, with gaps in rows 0 and 2.
  [[nodiscard]] bool is_floor(int x, int y) const { return x != 5 || y == 0 || y == 2; }
};

int main() {
  const Level level;
  const maze::Position hero{0, 0}, swamp{9, 9}, door{0, 5}, treasure{0, 9};
  std::vector<maze::Position> walked;
  const auto walk_along = [&](const auto& turns) { walked.assign(turns.begin(), turns.end()); };

#include "fragment.inc"

  // With the door closed, the way is not straight.
  return walked.size() > 2 && walked.front() == hero && walked.back() == treasure ? 0 : 1;
}
