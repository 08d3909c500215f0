// The distance from every place to the nearest goal, for bots, hints, checks and heat maps.
#pragma once

#include <optional>
#include <vector>

#include "maze/jump.hpp"
#include "maze/layout.hpp"
#include "model/move_rule.hpp"

namespace maze::detail {

/// How far every place is from the nearest goal, and what follows from that.
class GoalMap {
 public:
  static constexpr std::uint32_t no_route = no_place;

  explicit GoalMap(Layout layout);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// The moves that a player standing here still needs, or `no_route`.
  [[nodiscard]] std::uint32_t distance(Place place) const { return distances_[place]; }
  [[nodiscard]] bool has_route(Place place) const { return distances_[place] != no_route; }
  /// The greatest distance, and at least 1.
  [[nodiscard]] std::uint32_t farthest() const { return farthest_; }
  /// Where a move ends, or `no_place`.
  [[nodiscard]] Place after(Place from, Direction direction) const {
    return rooms_ ? (*rooms_)(from, direction) : layout_.neighbour(from, direction);
  }
  /// The first move of a shortest route. There is none at a goal, or without a route.
  [[nodiscard]] std::optional<Direction> best_move(Place from) const;
  [[nodiscard]] Route route(Place from) const;

  [[nodiscard]] JumpKind jump_kind(Place room) const;

 private:
  void spread(auto&& for_each_source);

  Layout layout_;
  std::span<const Direction> directions_;
  std::optional<Mover<Graph>> rooms_;
  std::vector<std::uint32_t> distances_;
  std::uint32_t farthest_ = 1;
};

}  // namespace maze::detail
