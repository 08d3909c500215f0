// Splits a grid into trees and corridors, and finds distances through them.
#include "search/routes/pair_index.hpp"

#include <bit>
#include <ranges>

#include "base/bits.hpp"
#include "search/tile_words.hpp"

namespace maze::detail {
namespace {

/// For each tile, a bit for each direction in which it has an open neighbour.
///
///        0
///     3  .  1      The opposite of a direction is `direction ^ 2`.
///        2
std::vector<std::uint8_t> exits_of(const Grid& grid) {
  std::vector<std::uint8_t> exits(grid.place_count());
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); column += 32) {
      const Word here = tiles_from(grid, {row, column});
      const Word above = row > 0 ? tiles_from(grid, {row - 1, column}) : 0;
      const Word below = tiles_from(grid, {row + 1, column});
      const Word left = column > 0 ? tiles_from(grid, {row, column - 1}) : here << 1U;
      for (Word open = here & low_bits(32); open != 0; open &= open - 1) {
        const int bit = std::countr_zero(open);
        exits[grid.place({row, column + bit})] =
            static_cast<std::uint8_t>((above >> bit & 1U) | (here >> bit & 2U) |
                                      (below >> bit & 1U) << 2U | (left >> bit & 1U) << 3U);
      }
    }
  }
  return exits;
}

constexpr std::array<int, 16> exit_counts{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

unsigned first_exit(std::uint8_t exits) { return static_cast<unsigned>(std::countr_zero(exits)); }

void close_exit(std::uint8_t& exits, unsigned direction) {
  exits &= static_cast<std::uint8_t>(~(1U << direction));
}

}  // namespace

bool is_mostly_corridors(const Grid& grid) {
  // Positive while there is less than one open square for every 16 open tiles.
  std::int64_t balance = 0;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); column += 64) {
      const Word here = tiles_from(grid, {row, column});
      const Word tall = here & tiles_from(grid, {row + 1, column});
      balance += std::popcount(here) - 16 * std::popcount(tall & tall >> 1U);
    }
  }
  return balance > 0;
}

PairIndex::PairIndex(const Grid& grid)
    : steps_{static_cast<Place>(-grid.columns()), 1, static_cast<Place>(grid.columns()),
             static_cast<Place>(-1)} {}

std::optional<PairIndex> PairIndex::build(const Grid& grid, std::size_t budget) {
  std::vector<std::uint8_t> exits = exits_of(grid);
  const auto junctions = static_cast<std::size_t>(std::count_if(
      exits.begin(), exits.end(), [](std::uint8_t ways) { return exit_counts[ways] > 2; }));
  if (junctions > budget / 256) return std::nullopt;  // elimination is never cheaper than this
  PairIndex index(grid);
  index.peel(exits);
  index.junctions_ = Elimination::build(index.contract(exits), budget);
  return index.junctions_ ? std::optional{std::move(index)} : std::nullopt;
}

void PairIndex::peel(std::vector<std::uint8_t>& exits) {
  tree_.reserve(exits.size());
  for (Place tile = 0; tile < exits.size(); ++tile) tree_.push_back({tile, tile, tile, 0});
  std::vector<Place> peeled;
  for (Place first = 0; first < exits.size(); ++first) {
    for (Place tile = first; exit_counts[exits[tile]] == 1; tile = tree_[tile].parent) {
      const unsigned direction = first_exit(exits[tile]);
      exits[tile] = 0;
      tree_[tile].parent = beside(tile, direction);
      close_exit(exits[beside(tile, direction)], direction ^ 2U);
      peeled.push_back(tile);
    }
  }
  // Parents were peeled after their children. Shortcuts follow the skew-binary rule: where the
  // parent's shortcut and the next are equally long, the child's spans both.
  for (const Place tile : std::views::reverse(peeled)) {
    TreeNode& node = tree_[tile];
    const TreeNode& parent = tree_[node.parent];
    const TreeNode& hop = tree_[parent.shortcut];
    node.root = parent.root;
    node.depth = parent.depth + 1;
    node.shortcut = parent.depth - hop.depth == hop.depth - tree_[hop.shortcut].depth ? hop.shortcut
                                                                                      : node.parent;
  }
}

Elimination::Network PairIndex::contract(std::vector<std::uint8_t>& exits) {
  Elimination::Network network;
  if (std::all_of(exits.begin(), exits.end(), [](std::uint8_t ways) { return ways == 0; }))
    return network;
  points_.resize(exits.size());
  const auto add_junction = [&](Place tile) {
    const auto junction = static_cast<std::uint32_t>(network.size());
    network.emplace_back();
    points_[tile].corridor = static_cast<std::uint32_t>(corridors_.size());
    corridors_.push_back({junction, junction, 0});
  };
  // Each corridor is used up as it is walked.
  const auto walk_corridors = [&](Place first) {
    while (exits[first] != 0) {
      const auto corridor = static_cast<std::uint32_t>(corridors_.size());
      std::uint32_t length = 0;
      Place tile = first;
      do {
        if (length > 0) points_[tile] = {corridor, length};
        const unsigned direction = first_exit(exits[tile]);
        close_exit(exits[tile], direction);
        tile = beside(tile, direction);
        close_exit(exits[tile], direction ^ 2U);
        ++length;
      } while (points_[tile].corridor == no_place);
      corridors_.push_back({corridors_[points_[first].corridor].from,
                            corridors_[points_[tile].corridor].from, length});
      Elimination::connect(network, corridors_.back().from, corridors_.back().to, length);
    }
  };

  std::vector<Place> junctions;
  for (Place tile = 0; tile < exits.size(); ++tile) {
    if (exit_counts[exits[tile]] > 2) junctions.push_back(tile);
  }
  for (const Place tile : junctions) add_junction(tile);
  for (const Place tile : junctions) walk_corridors(tile);
  for (Place tile = 0; tile < exits.size(); ++tile) {
    if (exits[tile] == 0) continue;
    add_junction(tile);  // of a ring that has none
    walk_corridors(tile);
  }
  return network;
}

std::uint32_t PairIndex::tree_distance(Place a, Place b) const {
  const std::uint32_t depths = tree_[a].depth + tree_[b].depth;
  if (tree_[a].depth < tree_[b].depth) std::swap(a, b);
  const std::uint32_t level = tree_[b].depth;
  while (tree_[a].depth > level)
    a = tree_[tree_[a].shortcut].depth >= level ? tree_[a].shortcut : tree_[a].parent;
  while (a != b) {
    const bool overshoots = tree_[a].shortcut == tree_[b].shortcut;
    a = overshoots ? tree_[a].parent : tree_[a].shortcut;
    b = overshoots ? tree_[b].parent : tree_[b].shortcut;
  }
  return depths - 2 * tree_[a].depth;
}

std::optional<std::size_t> PairIndex::distance(Place from, Place to) {
  const TreeNode& a = tree_[from];
  const TreeNode& b = tree_[to];
  if (a.root == b.root) return tree_distance(from, to);
  if (points_.empty() || points_[a.root].corridor == no_place ||
      points_[b.root].corridor == no_place)
    return std::nullopt;

  const CorridorPoint here = points_[a.root];
  const CorridorPoint there = points_[b.root];
  const auto ways_out = [this](CorridorPoint point) {
    const Corridor& corridor = corridors_[point.corridor];
    return std::array<Elimination::Edge, 2>{
        {{corridor.from, point.offset}, {corridor.to, corridor.length - point.offset}}};
  };
  std::uint32_t between = junctions_->distance(ways_out(here), ways_out(there));
  if (here.corridor == there.corridor)
    between = std::min(between,
                       std::max(here.offset, there.offset) - std::min(here.offset, there.offset));
  if (between == Elimination::no_route) return std::nullopt;
  return std::size_t{a.depth} + between + b.depth;
}

}  // namespace maze::detail
