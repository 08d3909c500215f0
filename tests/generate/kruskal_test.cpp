#include "generate/m1/kruskal.hpp"

#include "base/disjoint_sets.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

using detail::m1::Cells;

/// The algorithm as the textbook has it, with the weights that an ID gives.
Cells plain_kruskal(Size size, Random random) {
  std::array<std::vector<std::pair<Position, Direction>>, 256> by_weight;
  Cells cells(size);
  std::uint64_t draws = 0;
  cells.for_each([&](Position at) {
    draws = at.column % 4 == 0 ? random.next() : draws >> 16U;
    if (at.column + 1 < size.width) by_weight[draws % 256].emplace_back(at, Direction::east);
    if (at.row + 1 < size.height) by_weight[draws / 256 % 256].emplace_back(at, Direction::south);
  });
  detail::DisjointSets parts(cells.capacity());
  for (const auto& walls : by_weight) {
    for (const auto& [at, way] : walls) {
      if (parts.join(cells.index(at), cells.index(at + way))) cells.open(at, way);
    }
  }
  return cells;
}

TEST(Kruskal, OpensTheWallsThatThePlainAlgorithmDoes) {
  std::vector<Size> sizes{{4100, 33}, {1, 300}, {300, 1}};  // the first has three strips
  for (int width = 1; width <= 18; ++width) sizes.push_back({width, 1 + 5 * width % 9});
  for (const Size size : sizes) {
    Random random(area(size));
    const Cells expected = plain_kruskal(size, random);
    Cells cells(size);
    const Progress none;
    detail::m1::kruskal(cells, random, {none, 1});
    EXPECT_TRUE(cells.to_grid() == expected.to_grid()) << size.width << 'x' << size.height;
  }
}

}  // namespace
}  // namespace maze::test
