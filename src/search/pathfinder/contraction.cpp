// Builds a contraction hierarchy: chooses the order of the corners, and adds the shortcuts.
#include "search/pathfinder/contraction.hpp"

#include <utility>

namespace maze::detail {
namespace {

constexpr std::uint32_t unranked = UINT32_MAX;
/// Measured: above this, contracting a corner and searching its shortcuts takes longer than A*
/// would.
constexpr std::size_t highest_contraction_cost = 56;

class Contraction {
 public:
  Contraction(const Terrain& terrain, const Corners& corners)
      : network_(corners.size()),
        depths_(corners.size()),
        bucket_of_(corners.size(), unranked),
        lengths_(corners.size(), infinite_length) {
    result_.ranks.assign(corners.size(), unranked);
    result_.starts.reserve(3 * corners.size() + 1);
    for (std::vector<Edge>& edges : network_) edges.reserve(8);
    std::vector<Link> links;
    for (std::uint32_t node = 0; node < corners.size(); ++node) {
      corners.after(terrain, node, links);
      for (const auto [other, there, length] : links) {
        const Flank here = corners.flank(terrain.ways(), node, corners.position(other));
        network_[node].push_back({other, Hierarchy::direct, length, here, there});
        network_[other].push_back({node, Hierarchy::direct, length, there, here});
      }
      enqueue(node);
    }
  }

  Hierarchy run() && {
    for (; result_.core < network_.size(); ++result_.core) {
      const std::uint32_t node = cheapest();
      if (cost_of_contracting(node) > highest_contraction_cost) break;
      contract(node);
      give_rank(node);
    }
    for (std::uint32_t node = 0; node < network_.size(); ++node) {
      if (result_.ranks[node] == unranked) give_rank(node);
    }
    for (Hierarchy::Edge& edge : result_.edges) {
      edge.to = result_.ranks[edge.to];
      if (edge.via != Hierarchy::direct) edge.via = result_.ranks[edge.via];
    }
    result_.edges.shrink_to_fit();
    return std::move(result_);
  }

 private:
  /// Each is listed at both of its ends.
  struct Edge {
    std::uint32_t to;
    std::uint32_t via;
    Length length;
    Flank here;
    Flank there;
  };

  /// It grows with a corner's edges, and with the shortcuts that could take the place of each.
  [[nodiscard]] std::size_t cost_of_contracting(std::uint32_t node) const {
    std::array<std::size_t, 3> flanks{};
    for (const Edge& edge : network_[node]) ++flanks[static_cast<std::size_t>(edge.here)];
    const auto [either, first, second] = flanks;
    const std::size_t pairs =
        first * second + either * (first + second) + either * (either - 1) / 2;
    return network_[node].size() + 16 * pairs / (network_[node].size() + 1);
  }

  /// Cheap corners go first, and of those the shallow ones, which keeps the climbs short.
  void enqueue(std::uint32_t node) {
    const auto key = static_cast<std::uint32_t>(cost_of_contracting(node)) + depths_[node];
    if (std::exchange(bucket_of_[node], key) == key) return;
    if (key >= buckets_.size()) buckets_.resize(key + 1);
    buckets_[key].push_back(node);
    least_ = std::min(least_, key);
  }

  std::uint32_t cheapest() {
    while (true) {
      while (buckets_[least_].empty()) ++least_;
      const std::uint32_t node = buckets_[least_].back();
      buckets_[least_].pop_back();
      if (bucket_of_[node] == least_) return node;
    }
  }

  void give_rank(std::uint32_t node) {
    result_.ranks[node] = static_cast<std::uint32_t>(result_.starts.size() / 3);
    for (const Flank flank : {Flank::first, Flank::either, Flank::second}) {
      for (const Edge& edge : network_[node]) {
        if (edge.here == flank)
          result_.edges.push_back({edge.to, edge.via, arrival(edge.length, edge.there)});
      }
      result_.starts.push_back(result_.edges.size());
    }
    network_[node] = std::vector<Edge>();
    bucket_of_[node] = unranked;
  }

  static auto edge_to(std::vector<Edge>& edges, std::uint32_t node) {
    return std::ranges::find(edges, node, &Edge::to);
  }

  void contract(std::uint32_t node) {
    std::vector<Edge>& around = network_[node];
    for (const Edge& way : around) {
      std::vector<Edge>& edges = network_[way.to];
      *edge_to(edges, node) = edges.back();
      edges.pop_back();
    }
    std::ranges::sort(around, {}, &Edge::length);
    for (std::size_t i = 1; i < around.size(); ++i)
      bypass(node, around[i], std::span(around).first(i));
    for (const Edge& way : around) {
      depths_[way.to] = std::max(depths_[way.to], depths_[node] + 1);
      enqueue(way.to);
    }
  }

  /// Joins one neighbour of a node to others, wherever no way of one or two edges is as short.
  void bypass(std::uint32_t node, const Edge& first, std::span<const Edge> others) {
    std::vector<Edge>& edges = network_[first.to];
    for (const Edge& edge : edges) lengths_[edge.to] = edge.length;
    for (const Edge& second : others) {
      const Length length = first.length + second.length;
      if ((first.here == second.here && first.here != Flank::either) ||
          lengths_[second.to] <= length)
        continue;
      std::vector<Edge>& back = network_[second.to];
      const auto is_witness = [&](const Edge& edge) {
        return lengths_[edge.to] + edge.length <= length;
      };
      if (std::ranges::any_of(back, is_witness)) continue;
      if (std::exchange(lengths_[second.to], length) == infinite_length) {
        edges.push_back({second.to, node, length, first.there, second.there});
        back.push_back({first.to, node, length, second.there, first.there});
      } else {
        *edge_to(edges, second.to) = {second.to, node, length, first.there, second.there};
        *edge_to(back, first.to) = {first.to, node, length, second.there, first.there};
      }
    }
    for (const Edge& edge : edges) lengths_[edge.to] = infinite_length;
  }

  std::vector<std::vector<Edge>> network_;
  std::vector<std::uint32_t> depths_;     // the longest climb that ends at each node
  std::vector<std::uint32_t> bucket_of_;  // a node's entries in other buckets are stale
  std::vector<std::vector<std::uint32_t>> buckets_;
  std::uint32_t least_ = 0;
  std::vector<Length> lengths_;  // from the neighbour that `bypass` is joining
  Hierarchy result_;
};

}  // namespace

Hierarchy Hierarchy::of(const Terrain& terrain, const Corners& corners) {
  return Contraction(terrain, corners).run();
}

}  // namespace maze::detail
