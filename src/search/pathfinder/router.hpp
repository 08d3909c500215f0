// The one place that decides which search answers a query.
#pragma once

#include "search/pathfinder/cost_search.hpp"
#include "search/pathfinder/jump_search.hpp"
#include "search/pathfinder/path_map.hpp"
#include "search/pathfinder/word_search.hpp"

namespace maze::detail {

/// Chooses the search for each query, and holds the memory of them all.
class Router {
 public:
  std::optional<PathLength> measure(const PathMap& map, Position from, Position to);
  /// Lists the tiles of a cheapest route to any of the goals, or none.
  std::optional<PathLength> find(const PathMap& map, Position from, std::span<const Position> goals,
                                 std::vector<Position>& tiles);
  /// Judges by a few searches between tiles picked at random, the same each time.
  bool would_index_pay(const PathMap& map, std::size_t queries);

 private:
  // In these there must be a route. Its tiles are listed unless `tiles` is null.
  PathLength route(const PathMap& map, Position from, Position to, std::vector<Position>* tiles);
  std::optional<Length> ask_index(const PathMap& map, Position from, Position to,
                                  std::vector<Position>* tiles);
  std::optional<Length> search_uniform(const Terrain& terrain, Position from, Position to,
                                       std::vector<Position>* tiles,
                                       WordSearch::Budget budget = {});

  Position nearest_goal(const PathMap& map, Position from);
  void join_points(const Terrain& terrain, std::vector<Position>& tiles) const;

  IndexSearch indexed_;
  JumpSearch by_jumps_;
  WordSearch by_words_;
  CostSearch by_cost_;
  std::vector<Position> goals_;
  std::vector<Position> points_;
  std::vector<Position> spare_tiles_;
};

}  // namespace maze::detail
