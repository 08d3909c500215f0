#include "maze/pathfinder.hpp"

#include <cmath>
#include <numbers>
#include <queue>
#include <thread>

#include "base/bits.hpp"
#include "maze/generate.hpp"
#include "maze/geometry.hpp"
#include "maze/pairs.hpp"
#include "support/generators.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

/// A map written from the rules alone, sharing no code with the pathfinder.
struct PlainMap {
  Size size;
  Ways ways;
  std::vector<double> costs;  // negative while closed

  [[nodiscard]] Place place(Position at) const { return place_in(size, at); }
  [[nodiscard]] bool is_open(Position at) const {
    return contains(size, at) && costs[place(at)] > 0;
  }

  /// What a move to a tile next to `from` costs, or infinity.
  [[nodiscard]] double move(Position from, Position to) const {
    const int apart = manhattan(from, to);
    if (!is_open(from) || !is_open(to)) return INFINITY;
    if (apart == 1) return costs[place(to)];
    const bool is_free = ways == Ways::eight && apart == 2 && from.row != to.row &&
                         from.column != to.column && is_open({from.row, to.column}) &&
                         is_open({to.row, from.column});
    return is_free ? costs[place(to)] * std::numbers::sqrt2 : INFINITY;
  }

  /// Dijkstra's search: the cost from each tile to the nearest goal.
  [[nodiscard]] std::vector<double> distances(const std::vector<Position>& goals) const {
    std::vector<double> best(costs.size(), INFINITY);
    std::priority_queue<std::pair<double, Place>> queue;
    const auto reach = [&](Position at, double cost) {
      if (!is_open(at) || cost >= best[place(at)]) return;
      best[place(at)] = cost;
      queue.emplace(-cost, place(at));
    };
    for (const Position goal : goals) reach(goal, 0);
    while (!queue.empty()) {
      const auto [key, tile] = queue.top();
      queue.pop();
      if (-key > best[tile]) continue;
      const Position at = position_in(size, tile);
      for (const Direction way : compass_points) reach(at + way, move(at + way, at) - key);
    }
    return best;
  }

  [[nodiscard]] Pathfinder pathfinder() const {
    return {size,
            [this](Position at) {
              return is_open(at) ? std::optional(costs[place(at)]) : std::nullopt;
            },
            ways};
  }
};

Position any_position(Size size) {
  return {any_number(0, size.height - 1), any_number(0, size.width - 1)};
}

double any_cost() { return any_of(std::array{1.0, 2.0, 0.25, 7.3}); }

/// Scattered walls and long ones. A side may pass a box of the regions, and a word.
PlainMap any_map(bool with_costs) {
  Size size = any_size({any_flag() ? 12 : 70, 12});
  if (any_flag()) std::swap(size.width, size.height);
  PlainMap map{size, any_flag() ? Ways::eight : Ways::four, std::vector(area(size), 1.0)};
  const std::size_t tiles = map.costs.size();
  for (int kind = 0; with_costs && kind < 2; ++kind) {
    const double cost = any_cost();
    for (const Place tile : any_numbers(tiles / 4, tiles)) map.costs[tile] = cost;
  }
  for (const Place tile : any_numbers(tiles * any_of(std::array{0U, 3U, 12U, 40U}) / 100, tiles))
    map.costs[tile] = -1;
  for (int walls = any_number(0, 3); walls > 0; --walls) {
    const Direction way = any_of(compass_points);
    for (Position at = any_position(size); contains(size, at); at = at + way)
      map.costs[map.place(at)] = -1;
  }
  return map;
}

bool is_same_cost(std::optional<double> found, double expected) {
  return found ? std::abs(*found - expected) < 1e-9 : std::isinf(expected);
}

/// Whether a route is legal, costs what it says, and turns where it says.
bool is_sound(const PlainMap& map, const Path& path) {
  const Route route = path.route();
  double cost = 0;
  std::vector turns{path.tiles.front()};
  for (std::size_t i = 0; i < route.size(); ++i) {
    if (path.tiles[i] + route[i] != path.tiles[i + 1]) return false;
    cost += map.move(path.tiles[i], path.tiles[i + 1]);
    if (i + 1 == route.size() || route[i] != route[i + 1]) turns.push_back(path.tiles[i + 1]);
  }
  return is_same_cost(path.cost, cost) && turns == path.turns;
}

void expect_as_dijkstra(const PlainMap& plain, const Pathfinder& map,
                        const std::vector<Position>& goals, const std::vector<Place>& starts) {
  static SearchMemory memory;  // one for all maps, so that nothing may linger in it
  const std::vector<double> distances = plain.distances(goals);
  for (const Place start : starts) {
    const Position from = position_in(plain.size, start);
    const Path& path = goals.size() == 1 ? map.find(from, goals[0], memory)
                                         : map.find_nearest(from, goals, memory);
    RC_ASSERT(is_same_cost(path.cost, distances[start]));
    RC_ASSERT((path ? path.tiles.front() == from && is_sound(plain, path) &&
                          std::ranges::count(goals, path.tiles.back()) > 0
                    : path.tiles.empty() && path.turns.empty()));
    if (goals.size() != 1) continue;
    const auto length = map.measure(from, goals[0], memory);
    RC_ASSERT(map.connected(from, goals[0]) == length.has_value());
    RC_ASSERT((length ? is_same_cost(length->cost, distances[start]) &&
                            length->moves + 1 == path.tiles.size()
                      : !path));
  }
}

void expect_as_dijkstra(const PlainMap& plain, const Pathfinder& map, int goal_count = 1) {
  std::vector<Position> goals(static_cast<std::size_t>(goal_count));
  for (Position& goal : goals) goal = any_position(plain.size);
  expect_as_dijkstra(plain, map, goals, any_numbers(6, plain.costs.size()));
}

TEST(Pathfinder, EqualsDijkstraWithAndWithoutAnIndex) {
  for_all_cases([] {
    const PlainMap plain = any_map(any_number(0, 3) == 3);
    Pathfinder map = plain.pathfinder();
    for (int pass = 0; pass < 2; ++pass, map.prepare()) {
      expect_as_dijkstra(plain, map);
      expect_as_dijkstra(plain, map, any_number(0, 12));
    }
  });
}

TEST(Pathfinder, EqualsDijkstraAfterEachEdit) {
  for_all_cases([] {
    PlainMap plain = any_map(any_number(0, 2) == 2);
    Pathfinder map = plain.pathfinder();
    if (any_flag()) map.prepare();
    Position at;
    for (int edit = 0; edit < 4; ++edit) {
      if (any_number(0, 2) > 0) at = any_position(plain.size);
      double& cost = plain.costs[plain.place(at)];
      if (any_number(0, 3) == 3) {
        cost = std::copysign(any_cost(), cost);
        map.set_cost(at, std::abs(cost));
      } else {
        cost = -cost;
        cost > 0 ? map.open(at) : map.close(at);
      }
      expect_as_dijkstra(plain, map);
    }
  });
}

/// Large enough for the index to have a core, and for regions that span several boxes.
PlainMap large_map(Ways ways, unsigned wall_percent, Random& random) {
  PlainMap map{{90, 70}, ways, std::vector(6300, 2.5)};
  for (double& cost : map.costs) cost = random.below(100) < wall_percent ? -cost : cost;
  return map;
}

std::vector<Position> some_positions(Size size, std::size_t count, Random& random) {
  std::vector<Position> positions(count);
  for (Position& at : positions) at = position_in(size, random.below(area(size)));
  return positions;
}

TEST(Pathfinder, ThreadsShareALargeMapAndItsIndex) {
  Random random(1);
  for (const Ways ways : {Ways::four, Ways::eight}) {
    for (const unsigned walls : {8U, 30U}) {
      const PlainMap plain = large_map(ways, walls, random);
      Pathfinder map = plain.pathfinder();
      map.prepare();
      const auto ask = [&](const std::vector<Position>& ends) {
        SearchMemory memory;
        const std::vector<double> distances = plain.distances({ends[0]});
        for (const Position from : ends) {
          const Path& path = map.find(from, ends[0], memory);
          EXPECT_TRUE(is_same_cost(path.cost, distances[plain.place(from)]));
          EXPECT_TRUE(!path || is_sound(plain, path));
        }
      };
      std::thread other(ask, some_positions(plain.size, 40, random));
      ask(some_positions(plain.size, 40, random));
      other.join();
    }
  }
}

TEST(Pathfinder, KnowsItsRegionsThroughManyEdits) {
  Random random(2);
  PlainMap plain = large_map(Ways::four, 40, random);  // where one tile often joins two regions
  Pathfinder map = plain.pathfinder();
  map.prepare();
  SearchMemory memory;
  for (int round = 0; round < 12; ++round) {
    for (const Position at : some_positions(plain.size, 80, random)) {
      plain.costs[plain.place(at)] *= -1;
      map.set_cost(at, 2.5);
      plain.is_open(at) ? map.open(at) : map.close(at);
    }
    const std::vector<Position> ends = some_positions(plain.size, 60, random);
    const std::vector<double> distances = plain.distances({ends[0]});
    for (const Position from : ends)
      ASSERT_TRUE(is_same_cost(map.find(from, ends[0], memory).cost, distances[plain.place(from)]));
  }
}

TEST(Pathfinder, CostsMayLieFarApart) {
  for (const double expensive : {1e6, Pathfinder::most_cost}) {
    // A band that must be crossed, between stretches that cost next to nothing.
    const auto cost_of = [expensive](Position at) { return at.column == 4 ? expensive : 1e-300; };
    Pathfinder map({9, 9}, cost_of, Ways::eight);
    SearchMemory memory;
    for (int pass = 0; pass < 2; ++pass, map.prepare()) {
      EXPECT_EQ(map.find({0, 0}, {8, 8}, memory).cost, expensive);
      EXPECT_DOUBLE_EQ(map.find({0, 0}, {8, 0}, memory).cost.value(), 8e-300);
    }
  }
}

TEST(Pathfinder, ACopyHasEditsOfItsOwn) {
  Pathfinder map({3, 1}, [](Position) { return true; });
  map.prepare();
  Pathfinder copy = map;
  copy.close({0, 1});
  SearchMemory memory;
  EXPECT_FALSE(copy.find({0, 0}, {0, 2}, memory));
  EXPECT_EQ(map.measure({0, 0}, {0, 2}, memory), (PathLength{2, 2}));
}

TEST(Pathfinder, TakesAMazeOfTilesAndGoalsInBraces) {
  const Pathfinder map(maze_of("SXXXE\n"));
  SearchMemory memory;
  const Position left{0, 0};
  const Position right{0, 4};
  EXPECT_EQ(map.find_nearest({0, 3}, {left, right}, memory).tiles.back(), right);
  EXPECT_EQ(map.flow_to({left}, memory).distance(right), 4);
  EXPECT_EQ(map.flow_to({{0, 1}}, memory).distance(right), 3);
  EXPECT_FALSE(map.find_nearest(left, {}, memory));
  const Layout rooms = generate({.game = Game::runner}).layout;
  EXPECT_THAT(error_of([&] { Pathfinder{rooms}; }), HasSubstr("needs a maze of tiles"));
}

TEST(Pathfinder, ALaterQueryLeavesAResultAlone) {
  const Pathfinder map({5, 1}, [](Position) { return true; });
  SearchMemory memory;
  const Path& first = map.find({0, 0}, {0, 4}, memory);
  const auto& second = map.find_nearest({0, 0}, {{0, 1}}, memory);
  const FlowField& west = map.flow_to({{0, 0}}, memory);
  const auto& east = map.flow_to({{0, 4}}, memory);
  memory = SearchMemory();
  EXPECT_EQ(first.route(), Route(4, Direction::east));
  EXPECT_EQ(second.route(), Route(1, Direction::east));
  EXPECT_EQ(west.direction({0, 2}), Direction::west);
  EXPECT_EQ(east.direction({0, 2}), Direction::east);
}

TEST(Pathfinder, ARecycledResultGivesItsStorageAndNothingElse) {
  Pathfinder map({5, 1}, [](Position) { return true; });
  SearchMemory memory;
  Path path = map.find({0, 0}, {0, 3}, memory);
  const std::array storage{path.tiles.data(), path.turns.data()};
  const std::span<const Position> goals = path.tiles;
  path = map.find_nearest({0, 4}, goals, memory, std::move(path));
  EXPECT_EQ(path.route(), Route{Direction::west});
  EXPECT_EQ(storage, (std::array{path.tiles.data(), path.turns.data()}));

  FlowField field = map.flow_to({{0, 0}}, memory);
  map.close({0, 2});
  path = map.find({0, 0}, {0, 4}, memory, std::move(path));
  EXPECT_TRUE(!path && path.tiles.empty() && path.turns.empty());
  field = map.flow_to({{0, 4}}, memory, std::move(field));
  EXPECT_FALSE(field.direction({0, 1}));
  EXPECT_EQ(field.distance({0, 3}), 1);
}

TEST(Pathfinder, ManyPairsEqualSingleSearches) {
  Random random(3);
  const PlainMap plain = large_map(Ways::four, 20, random);
  detail::Bits open;
  for (const double cost : plain.costs) open.push_back(cost > 0);
  const Grid grid(plain.size, std::move(open).take());
  const Position goal = grid.position(static_cast<Place>(std::countr_zero(grid.words()[0])));
  const std::vector<double> distances = plain.distances({goal});
  std::vector<PlacePair> pairs(200);
  for (PlacePair& pair : pairs) pair = {random.below(grid.place_count()), grid.place(goal)};
  const auto lengths = route_lengths(grid, pairs);
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    EXPECT_EQ(lengths[i] ? 2.5 * static_cast<double>(*lengths[i]) : HUGE_VAL,
              distances[pairs[i].from]);
  }
}

TEST(Pathfinder, AFlowFieldLeadsEveryTileToItsNearestGoal) {
  SearchMemory memory;
  for_all_cases([&memory] {
    const PlainMap plain = any_map(any_flag());
    const std::vector goals{any_position(plain.size), any_position(plain.size)};
    const FlowField& field = plain.pathfinder().flow_to(goals, memory);
    const std::vector<double> distances = plain.distances(goals);
    bool is_right = true;
    for (Place tile = 0; tile < distances.size(); ++tile) {
      const Position at = position_in(plain.size, tile);
      const auto way = field.direction(at);
      is_right = is_right && is_same_cost(field.distance(at), distances[tile]) &&
                 (way ? is_same_cost(plain.move(at, at + *way) + distances[plain.place(at + *way)],
                                     distances[tile])
                      : distances[tile] == 0 || std::isinf(distances[tile]));
    }
    RC_ASSERT(is_right);
  });
}

TEST(Pathfinder, RefusesBadCostsSizesAndTiles) {
  Pathfinder map({3, 2}, [](Position) { return true; });
  for (const double cost : {0.0, -1.0, std::nan(""), HUGE_VAL, 1e308}) {
    EXPECT_THAT(error_of([&] { map.set_cost({1, 2}, cost); }), HasSubstr("tile 1,2 cannot cost "));
    EXPECT_THAT(error_of([&] {
                  Pathfinder({1, 1}, [&](Position) { return cost; });
                }),
                HasSubstr(cost == 0 ? "for a wall, return" : "above 0, and at most 1e+298"));
  }
  EXPECT_EQ(map.cost({1, 2}), 1);
  EXPECT_THAT(error_of([&] { map.close({2, 0}); }), HasSubstr("2,0 is outside the map of 3x2"));
  EXPECT_THAT(error_of([] {
                Pathfinder({0, 4}, [](Position) { return true; });
              }),
              HasSubstr("no tiles"));
  EXPECT_THAT(error_of([] {
                Pathfinder({1 << 16, 1 << 16}, [](Position) { return true; });
              }),
              HasSubstr("past the limit"));
  SearchMemory memory;
  EXPECT_FALSE(map.find({0, 0}, {-1, 0}, memory));
  EXPECT_FALSE(map.flow_to(std::array{Position{0, 0}}, memory).distance({0, 3}));
}

TEST(Pathfinder, TheCommandAnswersAScenario) {
  const Scratch scratch;
  scratch.write("m.map", "type octile\nheight 3\nwidth 5\nmap\n...@.\n...@.\n.T.W.\n");
  scratch.write("m.scen",
                "version 1\n0 m.map 5 3 0 0 2 1 2.41421\n0 m.map 5 3 0 2 2 2 4\n"
                "0 m.map 5 3 0 0 4 0 0\n0 m.map 5 3 1 1 1 1 0\n");
  const Result result = scratch.run("maze solve m.map --pairs m.scen --diagonal");
  EXPECT_EQ(result.out, "2.4142\n4.0000\n-\n0.0000\n");
  EXPECT_THAT(result.err, Not(HasSubstr("differ")));
  EXPECT_THAT(scratch.run("maze solve m.map --pairs m.scen").err,
              HasSubstr("1 of 4 lengths differ from the scenario's, the first at pair 1"));
  EXPECT_THAT(scratch.run("maze solve m.map --pairs m.scen --diagonal --json").out,
              HasSubstr(R"("to":"1,2","moves":2,"cost":2.41421356)"));
}

}  // namespace
}  // namespace maze::test
