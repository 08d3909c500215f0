// Tries the index first, and otherwise the fastest search that suits the map.
#include "search/pathfinder/router.hpp"

namespace maze::detail {
namespace {

/// Up to this many goals, a fast search for each beats a slow one for all.
constexpr std::size_t few_goals = 8;
/// From this many corners in the core, a search without the index is tried first.
constexpr std::size_t large_core = 2000;
/// Measured: landmarks take about as long to build as they save in this many searches.
constexpr std::size_t searches_per_landmarks = 64;

bool is_diagonal_move(Position from, Position to) { return manhattan(from, to) == 2; }

PathLength length_along(const Terrain& terrain, std::span<const Position> tiles) {
  double straights = 0;
  double diagonals = 0;
  for (std::size_t i = 1; i < tiles.size(); ++i)
    (is_diagonal_move(tiles[i - 1], tiles[i]) ? diagonals : straights) += terrain.cost(tiles[i]);
  return {straights + diagonals * std::numbers::sqrt2, tiles.size() - 1};
}

/// Whether a route can be walked, and enters none but the cheapest tiles.
bool is_clear_and_cheap(const Terrain& terrain, std::span<const Position> tiles) {
  const auto is_bad = [&](Position from, Position to) {
    return !can_go_diagonally(terrain.rows(), from, Heading::toward(from, to)) ||
           terrain.cost(to) != terrain.least_cost();
  };
  return std::ranges::adjacent_find(tiles, is_bad) == tiles.end();
}

}  // namespace

void Router::join_points(const Terrain& terrain, std::vector<Position>& tiles) const {
  tiles.assign(1, points_.front());
  for (const Position point : std::span(points_).subspan(1)) append_line(terrain, point, tiles);
}

/// The index's route is still the best if no opened tile could make a shorter one, and it has
/// become neither blocked nor more expensive than the cheapest tiles.
std::optional<Length> Router::ask_index(const PathMap& map, Position from, Position to,
                                        std::vector<Position>* tiles) {
  const RouteIndex* index = map.index();
  if (index == nullptr || !index->terrain.is_open(from) || !index->terrain.is_open(to))
    return std::nullopt;
  const std::optional<Length> length = indexed_.search(*index, from, to);
  const Ways ways = index->terrain.ways();
  const Length shortcut = 2 * straight_step - free_length(ways, {0, 0}, {1, 1});
  const auto could_help = [&](Position tile) {  // also by letting a diagonal pass beside it
    return free_length(ways, from, tile) + free_length(ways, tile, to) - shortcut < *length;
  };
  if (!length || std::ranges::any_of(map.opened(), could_help)) return std::nullopt;
  const bool is_sure = !map.has_closed() && map.terrain().is_uniform();
  if (is_sure && tiles == nullptr) return length;
  std::vector<Position>& listed = tiles != nullptr ? *tiles : spare_tiles_;
  indexed_.trace(*index, points_);
  join_points(index->terrain, listed);
  return is_sure || is_clear_and_cheap(map.terrain(), listed) ? length : std::nullopt;
}

std::optional<Length> Router::search_uniform(const Terrain& terrain, Position from, Position to,
                                             std::vector<Position>* tiles,
                                             WordSearch::Budget budget) {
  if (terrain.ways() == Ways::eight) {
    const Length length = by_jumps_.search(terrain, from, to);
    if (tiles == nullptr) return length;
    by_jumps_.trace(points_);
    join_points(terrain, *tiles);
    return length;
  }
  const bool is_steep = WordSearch::is_steep(from, to);
  const BitRows& open = is_steep ? terrain.columns() : terrain.rows();
  if (by_words_.search(open, is_steep ? flipped(from) : from, is_steep ? flipped(to) : to,
                       budget) != WordSearch::Result::found)
    return std::nullopt;
  if (tiles != nullptr) by_words_.trace(open, *tiles);
  if (tiles != nullptr && is_steep) std::ranges::transform(*tiles, tiles->begin(), flipped);
  return static_cast<Length>(by_words_.moves()) * straight_step;
}

PathLength Router::route(const PathMap& map, Position from, Position to,
                         std::vector<Position>* tiles) {
  const Terrain& terrain = map.terrain();
  points_.reserve(room_for(area(terrain.size()) + 2));
  spare_tiles_.reserve(room_for(area(terrain.size())));
  std::optional<Length> length;
  if (map.index() != nullptr && terrain.is_uniform() && terrain.ways() == Ways::four) {
    // Among scattered walls, `WordSearch` is often faster than A* through a large core.
    const std::size_t core = map.index()->hierarchy.size() - map.index()->hierarchy.core;
    if (core >= large_core) length = search_uniform(terrain, from, to, tiles, {.words = core / 4});
  }
  if (!length) length = ask_index(map, from, to, tiles);
  if (!length && terrain.is_uniform()) length = search_uniform(terrain, from, to, tiles);
  if (length) {
    const PathLength steps = in_steps(*length);
    return {steps.cost * terrain.least_cost(), steps.moves};
  }
  std::vector<Position>& listed = tiles != nullptr ? *tiles : spare_tiles_;
  by_cost_.find(terrain, map.landmarks(), from, {&to, 1}, listed);
  return length_along(terrain, listed);
}

std::optional<PathLength> Router::measure(const PathMap& map, Position from, Position to) {
  return map.connected(from, to) ? std::optional(route(map, from, to, nullptr)) : std::nullopt;
}

/// Tries the goals in order of their lower bounds, until that bound exceeds the best route.
Position Router::nearest_goal(const PathMap& map, Position from) {
  const auto least = [&](Position goal) {
    return in_steps(free_length(map.terrain().ways(), from, goal)).cost *
           map.terrain().least_cost();
  };
  std::ranges::sort(goals_, {}, least);
  Position nearest = goals_.front();
  double best = std::numeric_limits<double>::infinity();
  for (const Position goal : goals_) {
    if (least(goal) >= best) break;
    const double cost = route(map, from, goal, nullptr).cost;
    if (cost < best) nearest = goal;
    best = std::min(best, cost);
  }
  return nearest;
}

std::optional<PathLength> Router::find(const PathMap& map, Position from,
                                       std::span<const Position> goals,
                                       std::vector<Position>& tiles) {
  goals_.assign(goals.begin(), goals.end());
  std::erase_if(goals_, [&](Position goal) { return !map.connected(from, goal); });
  tiles.clear();
  tiles.reserve(room_for(area(map.terrain().size())));
  if (goals_.empty()) return std::nullopt;
  if (goals_.size() == 1) return route(map, from, goals_.front(), &tiles);
  if (goals_.size() <= few_goals && map.terrain().is_uniform())
    return route(map, from, nearest_goal(map, from), &tiles);
  by_cost_.find(map.terrain(), map.landmarks(), from, goals_, tiles);
  return length_along(map.terrain(), tiles);
}

bool Router::would_index_pay(const PathMap& map, std::size_t queries) {
  const Terrain& terrain = map.terrain();
  if (!terrain.is_uniform()) return queries >= searches_per_landmarks;
  const std::size_t samples = std::min<std::size_t>(queries / 16, 16);
  if (samples == 0) return false;
  // The costs of building and of querying an index were measured in the units of `work()`.
  const std::size_t corners = Corners::count(terrain.rows());
  const std::size_t to_build = 60 * corners + 2 * terrain.rows().words().size();
  const std::size_t to_ask = 100 + corners / 20;
  const std::size_t break_even = samples * (to_ask + to_build / queries);

  Random random(1);
  for (std::size_t tries = 0, taken = 0; tries < 4 * samples && taken < samples; ++tries) {
    const Position from = map.any_open_tile(random);
    const Position to = map.any_open_tile(random);
    if (!map.connected(from, to)) continue;
    ++taken;
    search_uniform(terrain, from, to, nullptr);
    if (by_jumps_.work() + by_words_.work() > break_even) return true;
  }
  return false;
}

}  // namespace maze::detail
