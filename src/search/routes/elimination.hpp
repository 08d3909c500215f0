// The distances between the junctions of a `PairIndex`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace maze::detail {

/// Distances in an undirected network with weighted edges.
///
/// Nodes are taken out one at a time, always one with the fewest neighbours, and those neighbours
/// are joined by the ways through it. Each node keeps the edges that it had then, which all lead to
/// nodes taken out later. Some shortest way between any two nodes climbs such edges from both, and
/// all that a climb can reach lies on one chain of parents.
class Elimination {
 public:
  static constexpr std::uint32_t no_route = 0x7FFFFFFF;  // twice this still fits

  struct Edge {
    std::uint32_t to;
    std::uint32_t length;
  };
  using Network = std::vector<std::vector<Edge>>;

  /// Adds an edge both ways, or shortens the one that is there.
  static void connect(Network& network, std::uint32_t a, std::uint32_t b, std::uint32_t length);

  /// Gives nothing if it would take more than `budget` steps.
  static std::optional<Elimination> build(Network network, std::size_t budget);

  /// The shortest distance between two points, or `no_route`. A point is given by its edges to one
  /// node, or to two that are joined.
  std::uint32_t distance(std::span<const Edge> from, std::span<const Edge> to);

 private:
  /// Fills in the distances along the chain above a point, and lists the chain.
  void climb(std::span<const Edge> point, std::vector<std::uint32_t>& distances,
             std::vector<std::uint32_t>& chain) const;

  std::vector<std::uint32_t> ranks_;  // by node: when it was taken out; all else goes by rank
  std::vector<std::size_t> first_edge_{0};
  std::vector<Edge> edges_;  // each node's are sorted, so the first leads to its parent
  std::vector<std::uint32_t> from_distances_;
  std::vector<std::uint32_t> to_distances_;
};

}  // namespace maze::detail
