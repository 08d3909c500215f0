// Chooses the landmarks of a hierarchy's core, and measures the distance to each.
#include "search/pathfinder/landmarks.hpp"

#include "base/disjoint_sets.hpp"
#include "search/pathfinder/heap.hpp"

namespace maze::detail {
namespace {

// Here the nodes of the core are counted from 0.

std::uint32_t node_in_largest_region(const Hierarchy& hierarchy) {
  const std::uint32_t count = hierarchy.size() - hierarchy.core;
  DisjointSets regions(count);
  for (std::uint32_t node = 0; node < count; ++node) {
    for (const auto& edge : hierarchy.edges_of(hierarchy.core + node))
      regions.join(node, edge.to - hierarchy.core);
  }
  std::vector<std::uint32_t> sizes(count);
  for (std::uint32_t node = 0; node < count; ++node) ++sizes[regions.find(node)];
  return static_cast<std::uint32_t>(std::ranges::max_element(sizes) - sizes.begin());
}

std::vector<Length> core_distances(const Hierarchy& hierarchy, std::uint32_t from) {
  std::vector<Length> lengths(hierarchy.size() - hierarchy.core, infinite_length);
  Heap<Length> heap;
  lengths[from] = 0;
  heap.push(0, from);
  while (!heap.empty()) {
    const auto [length, node] = heap.pop();
    if (length != lengths[node]) continue;
    for (const auto& edge : hierarchy.edges_of(hierarchy.core + node)) {
      const std::uint32_t next = edge.to - hierarchy.core;
      if (length + length_of(edge.way) >= lengths[next]) continue;
      lengths[next] = length + length_of(edge.way);
      heap.push(lengths[next], next);
    }
  }
  return lengths;
}

}  // namespace

CoreLandmarks::CoreLandmarks(const Hierarchy& hierarchy)
    : core_(hierarchy.core), distances_(hierarchy.size() - core_) {
  if (distances_.empty()) return;
  // Each landmark is the corner that is farthest from those before it.
  std::vector<Length> nearest = core_distances(hierarchy, node_in_largest_region(hierarchy));
  std::ranges::replace(nearest, infinite_length, -1);
  const Length widest = 2 * std::ranges::max(nearest);
  while (widest >> shift_ > farthest) ++shift_;
  for (std::size_t i = 0; i < Distances().size(); ++i) {
    const auto landmark = std::ranges::max_element(nearest) - nearest.begin();
    const std::vector<Length> lengths =
        core_distances(hierarchy, static_cast<std::uint32_t>(landmark));
    for (std::size_t node = 0; node < lengths.size(); ++node) {
      distances_[node][i] = static_cast<std::int16_t>(std::min(lengths[node] >> shift_, farthest));
      nearest[node] = std::min(nearest[node], lengths[node]);
    }
  }
}

}  // namespace maze::detail
