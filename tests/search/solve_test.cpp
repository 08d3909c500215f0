#include "maze/solve.hpp"

#include <map>

#include "maze/generate.hpp"
#include "maze/pairs.hpp"
#include "support/generators.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

/// Breadth-first search written from the rules alone, sharing no code with the solver.
template <class Spot>
std::optional<std::size_t> search(Spot start, auto&& is_goal, auto&& moves_from) {
  std::map<Spot, std::size_t> distance{{start, 0}};
  std::vector<Spot> queue{start};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Spot here = queue[next];
    if (is_goal(here)) return distance[here];
    for (const Spot& to : moves_from(here)) {
      if (distance.emplace(to, distance[here] + 1).second) queue.push_back(to);
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> over_pointers(const Grid& grid, Place start) {
  using Spot = std::pair<int, int>;
  const Maze maze(grid);
  const auto moves_from = [&](Spot at) {
    std::vector<Spot> spots{{at.first - 1, at.second},
                            {at.first + 1, at.second},
                            {at.first, at.second - 1},
                            {at.first, at.second + 1}};
    std::erase_if(spots, [&](Spot to) { return !maze.can_move_to_tile({to.first, to.second}); });
    return spots;
  };
  return search(
      Spot{grid.position(start).row, grid.position(start).column},
      [&](Spot at) {
        return maze.tile({at.first, at.second}).is_end();
      },
      moves_from);
}

std::optional<std::size_t> over_pointers(const Graph& graph, Place start) {
  const NodeMaze maze(graph);
  const auto moves_from = [&](const Node* room) {
    std::vector<const Node*> rooms;
    for (int direction = 0; direction < 4; ++direction) {
      const Node* to = room->getAttachedNode(direction);
      while (to != nullptr && !maze.is_destination(to) && to->getSnakeLadderNode() != nullptr)
        to = to->getSnakeLadderNode();
      if (to != nullptr) rooms.push_back(to);
    }
    return rooms;
  };
  return search(
      &maze.node(start), [&](const Node* room) { return maze.is_destination(room); }, moves_from);
}

void expect_shortest_and_winning(const Layout& layout) {
  for (const Solution& solution : solve(layout)) {
    RC_ASSERT(solution.moves == (layout.grid() != nullptr
                                     ? over_pointers(*layout.grid(), solution.from)
                                     : over_pointers(*layout.graph(), solution.from)));
    if (!solution.moves) continue;
    Match match(layout.with_ends({{solution.from}, layout.goals()}));
    RC_ASSERT(match.distance_from(solution.from) == solution.moves);
    for (const Direction direction : solution.route)
      RC_ASSERT(match.move(direction) == Outcome::moved);
    RC_ASSERT(match.winners() == std::vector{0});
    RC_ASSERT(match.player(0).place == solution.to);
    RC_ASSERT(match.player(0).moves == *solution.moves);
    RC_ASSERT(match.trail(0) == trace(layout, solution.from, solution.route));
  }
}

TEST(Solve, EqualsAPlainSearchOverThePointerClassesAndItsRoutesWin) {
  for_all_cases([] {
    expect_shortest_and_winning(any_grid(any_size({34, 20}), any_number(0, 44)));
    expect_shortest_and_winning(any_graph(100));
  });
}

TEST(Solve, HoldsForManyStarts) {
  for_all_cases([] {
    const Layout layout = any_maze();
    Ends ends{{}, layout.goals()};
    for (Place place = 0; place < layout.place_count() && ends.starts.size() < 12; ++place) {
      if (layout.grid() == nullptr || layout.grid()->is_open(place)) ends.starts.push_back(place);
    }
    expect_shortest_and_winning(layout.with_ends(ends));
  });
}

TEST(Solve, ManyPairsOfRoomsAgreeWithASearchForEach) {
  for_all_cases([] {
    const Layout as_rooms =
        convert(any_grid(any_size({8, 8}), 30), Format::rooms, Loss::names_and_ends).layout;
    const Layout cells =
        convert(generate({.size = Size{6, 5}, .loops = any_number(0, 2) / 2.0}).layout,
                Format::lines)
            .layout;
    const Layout layout = any_of(std::vector<Layout>{as_rooms, cells, any_graph(20)});
    const std::vector<unsigned> places = any_numbers(80, layout.place_count());
    std::vector<PlacePair> pairs;
    std::vector<std::optional<std::size_t>> searched;
    for (std::size_t i = 0; i < places.size(); i += 2) {
      pairs.push_back({places[i], places[i + 1]});
      searched.push_back(solve(layout, places[i], places[i + 1]).moves);
    }
    RC_ASSERT(route_lengths(layout, pairs) == searched);
  });
}

TEST(Solve, AGoalInMidChainEndsTheMove) {
  const Layout layout = maze_of(small_runner);
  EXPECT_EQ(spell(solve(layout)[0].route), "EEE");
  EXPECT_EQ(solve(layout, layout.place("A"), layout.place("C")).moves, 1);
  EXPECT_THAT(route_lengths(layout, std::vector<PlacePair>{{0, 2}, {0, 6}, {5, 0}, {5, 5}}),
              ElementsAre(1, 3, std::nullopt, 0));
}

TEST(Solve, WalksACorridorOfMillionsOfTiles) {
  EXPECT_EQ(solve(maze_of('S' + std::string(2'000'000, 'X') + 'E'))[0].moves, 2'000'001);
}

TEST(Solve, RefusesWhatItCannotAnswer) {
  const Layout layout = maze_of(small_race);
  EXPECT_THAT(error_of([&] { solve(layout.with_ends({{0}, {}})); }), HasSubstr("no goal"));
  EXPECT_THAT(error_of([&] { solve(layout, 0, 99); }), HasSubstr("outside"));
  EXPECT_THAT(error_of([&] {
                route_lengths(layout, std::vector<PlacePair>(100, {0, 12}));
              }),
              HasSubstr("outside the maze"));
  EXPECT_THAT(error_of([&] { trace(layout, 0, route_of("ES")); }),
              HasSubstr("no way South from 0,1"));
}

}  // namespace
}  // namespace maze::test
