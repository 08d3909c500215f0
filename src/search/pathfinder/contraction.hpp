// The contraction hierarchy that the index for uniform costs is made of.
#pragma once

#include <array>

#include "search/pathfinder/corners.hpp"

namespace maze::detail {

/// A length and the flank on which it arrives, in one number that sorts by the length:
///
///     bits 63 .. 2    1 0
///          length     flank
using Arrival = Length;

constexpr Arrival arrival(Length length, Flank flank) {
  return 4 * length + static_cast<int>(flank);
}
constexpr Length length_of(Arrival way) { return way >> 2; }
constexpr Flank flank_of(Arrival way) { return static_cast<Flank>(way & 3); }
/// One way and then another.
constexpr Arrival joined(Arrival first, Arrival second) { return (first & ~3) + second; }

/// A contraction hierarchy of a map's corners. They are removed from their graph one by one, and
/// shortcuts between their neighbours preserve every shortest route. A corner's rank is its
/// position in that order. Each shortest route then rises in rank and falls again.
///
/// Contraction stops when it would add too many shortcuts. The corners that remain are the core,
/// and have the highest ranks.
struct Hierarchy {
  static constexpr std::uint32_t direct = UINT32_MAX;

  struct Edge {
    std::uint32_t to;
    std::uint32_t via;  ///< The corner that a shortcut passes, or `direct`
    Arrival way;
  };

  static Hierarchy of(const Terrain& terrain, const Corners& corners);

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(ranks.size()); }
  /// The edges to higher ranks, or in the core to all of the core, that do not leave on a flank.
  [[nodiscard]] std::span<const Edge> edges_of(std::uint32_t rank,
                                               Flank but = Flank::either) const {
    const std::size_t* const first = &starts[3 * std::size_t{rank}];
    return {edges.data() + first[but == Flank::first ? 1 : 0],
            edges.data() + first[but == Flank::second ? 2 : 3]};
  }

  std::vector<std::uint32_t> ranks;  ///< By corner. Everything else is indexed by rank
  std::uint32_t core = 0;            ///< The lowest rank in it, or the size if it is empty
  /// For each rank, where its edges on the first flank, on either and on the second begin.
  std::vector<std::size_t> starts{0};
  std::vector<Edge> edges;
};

}  // namespace maze::detail
