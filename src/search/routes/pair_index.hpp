// The index behind `route_lengths` for mazes of corridors.
#pragma once

#include <optional>
#include <vector>

#include "maze/grid.hpp"
#include "search/routes/elimination.hpp"

namespace maze::detail {

/// Whether few of the open tiles lie in open squares of 2x2, so that a `PairIndex` suits the grid.
bool is_mostly_corridors(const Grid& grid);

/// Answers many distances in one grid. It peels off the trees, where a distance follows from the
/// lowest common ancestor. What remains are corridors between junctions, and each corridor becomes
/// one edge of an `Elimination`.
///
/// `Pathfinder` answers the same queries, but its index has a node for every corner of a wall,
/// which in a maze is most cells. There it takes several times as long; see docs/performance.md.
class PairIndex {
 public:
  /// Gives nothing for open areas, or where elimination would take more than `budget` steps.
  static std::optional<PairIndex> build(const Grid& grid, std::size_t budget);

  std::optional<std::size_t> distance(Place from, Place to);

 private:
  /// A tile's place in its tree. Every tile that is not peeled is a root.
  struct TreeNode {
    Place parent;
    Place shortcut;  // an ancestor, chosen so that any other is a logarithmic number of hops away
    Place root;
    std::uint32_t depth;
  };

  /// A junction is a corridor of length 0 from itself to itself.
  struct Corridor {
    std::uint32_t from;
    std::uint32_t to;
    std::uint32_t length;
  };

  struct CorridorPoint {
    std::uint32_t corridor = no_place;
    std::uint32_t offset = 0;
  };

  explicit PairIndex(const Grid& grid);
  [[nodiscard]] Place beside(Place tile, unsigned direction) const {
    return tile + steps_[direction];
  }
  void peel(std::vector<std::uint8_t>& exits);
  Elimination::Network contract(std::vector<std::uint8_t>& exits);
  [[nodiscard]] std::uint32_t tree_distance(Place a, Place b) const;

  std::array<Place, 4> steps_;  // by direction, modulo 2^32
  std::vector<TreeNode> tree_;
  std::vector<CorridorPoint> points_;  // for the tiles of corridors
  std::vector<Corridor> corridors_;
  std::optional<Elimination> junctions_;
};

}  // namespace maze::detail
