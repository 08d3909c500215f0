#include "generate/m1/kruskal.hpp"

#include <numeric>

#include "base/disjoint_sets.hpp"

namespace maze::detail::m1 {
namespace {

using Index = Cells::Index;

/// Kruskal's algorithm gives each wall a random weight, and opens the walls from the lightest on
/// wherever that joins two parts. Weights are one byte and ties go by position, so sorting is one
/// pass.
///
/// To stay in the cache, it goes through a strip of rows at a time. A wall is decided there unless
/// both its parts touch the strip's edge, and so may be joined outside. Those few are put off, each
/// as a link between two cells on edges. The maze is the same whatever the height of a strip.
class Kruskal {
 public:
  explicit Kruskal(Cells& cells) : cells_(cells), stride_(cells.stride()) {}

  void carve(Random& random, Pace pace) {
    const Size size = cells_.size();
    const int strip = std::max(16, (1 << 16) / size.width);
    for (int top = 0; top < size.height; top += strip) {
      const int bottom = std::min(top + strip, size.height);
      weigh_walls(top, bottom, random);
      carve_strip(cells_.index({top, 0}), cells_.index({bottom, 0}));
      pace.reached(area({size.width, bottom}));
    }
    DisjointSets parts(cells_.capacity());
    for (const auto& weight : put_off_) {
      for (const Link& link : weight) {
        if (parts.join(link.a, link.b))
          cells_.bytes()[link.wall / 2] |=
              static_cast<std::uint8_t>(Cells::open_east << link.wall % 2);
      }
    }
  }

 private:
  using Wall = Index;  // twice the cell, and 1 more for its south wall

  struct Link {
    Wall wall;
    Index a;
    Index b;
  };

  void weigh_walls(int top, int bottom, Random& random) {
    const Size size = cells_.size();
    for (int row = top; row < bottom; ++row) {
      std::uint64_t draws = 0;
      for (int column = 0; column < size.width; ++column) {
        draws = column % 4 == 0 ? random.next() : draws >> 16U;
        const Wall east = 2 * cells_.index({row, column});
        if (column + 1 < size.width) walls_[draws & 0xFFU].push_back(east);
        if (row + 1 < size.height) walls_[draws >> 8U & 0xFFU].push_back(east + 1);
      }
    }
  }

  /// The strip's edges are its first row, and the row after its last.
  void carve_strip(Index first, Index last) {
    constexpr Index on_edge = 1U << 30U;  // as a size, it keeps an edge cell the root of its part
    const Index count = last - first + stride_;
    parents_.resize(count);
    std::iota(parents_.begin(), parents_.end(), 0U);
    sizes_.assign(count, on_edge);
    std::fill(sizes_.begin() + stride_, sizes_.end() - stride_, 1U);
    Index* const parents = parents_.data();
    Index* const sizes = sizes_.data();
    std::uint8_t* const bytes = cells_.bytes() + first;
    const Index stride = stride_;
    const auto find = [parents](Index cell) {
      Index root = parents[parents[parents[cell]]];  // taken blindly, as that nearly always does
      while (parents[root] != root) root = parents[root] = parents[parents[root]];
      return parents[cell] = root;
    };

    for (std::size_t weight = 0; weight < walls_.size(); ++weight) {
      for (const Wall wall : walls_[weight]) {
        const Index cell = wall / 2 - first;
        const Index a = find(cell);
        const Index b = find(cell + 1 + wall % 2 * (stride - 1));
        // Whether the parts differ is a coin toss, so joining a part to itself is made harmless.
        const Index apart = a != b ? 1 : 0;
        const Index size_a = sizes[a];
        const Index size_b = sizes[b];
        const Index larger = a ^ ((a ^ b) & (0 - static_cast<Index>(size_a < size_b)));
        parents[a ^ b ^ larger] = larger;
        sizes[larger] = std::min(size_a + apart * size_b, on_edge);
        if ((apart & (size_a & size_b) / on_edge) != 0) {
          put_off_[weight].push_back({wall, first + a, first + b});
        } else {
          bytes[cell] |= static_cast<std::uint8_t>(apart << wall % 2);
        }
      }
      walls_[weight].clear();
    }
  }

  Cells& cells_;
  Index stride_;
  std::array<std::vector<Wall>, 256> walls_;  // by weight
  std::array<std::vector<Link>, 256> put_off_;
  std::vector<Index> parents_;
  std::vector<Index> sizes_;
};

}  // namespace

void kruskal(Cells& cells, Random& random, Pace pace) { Kruskal(cells).carve(random, pace); }

}  // namespace maze::detail::m1
