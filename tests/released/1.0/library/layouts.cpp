// Directions, places, and the two forms of a maze.
#include <maze/maze.hpp>

#include <type_traits>

#include "expect.hpp"

namespace {

using maze::Direction;
using Places = std::vector<maze::Place>;

static_assert(maze::limits::tiles >= 1U << 30U && maze::limits::rooms >= 50'000'000);
static_assert(maze::limits::played_tiles >= 4'000'000 && maze::limits::played_rooms >= 1'000'000);
static_assert(maze::limits::name_bytes >= 255);
static_assert(std::is_same_v<maze::Place, std::uint32_t> && maze::no_place == 0xFFFF'FFFF);
static_assert(std::is_same_v<maze::Route, std::vector<Direction>>);
static_assert(maze::directions ==
              std::array{Direction::north, Direction::east, Direction::south, Direction::west});
static_assert(maze::index_of(Direction::north) == 0 && static_cast<int>(Direction::west) == 3);
static_assert(maze::opposite(Direction::east) == Direction::west);
static_assert(maze::letter_of(Direction::south) == 'S');
static_assert(maze::Position{2, 5} + Direction::north == maze::Position{.row = 1, .column = 5});
static_assert(maze::Position{} + Direction::west == maze::Position{0, -1});
static_assert(maze::Size{4, 3} == maze::Size{.width = 4, .height = 3});
static_assert(maze::Size{} == maze::Size{0, 0} && maze::Size{4, 3} != maze::Size{3, 4});

std::string_view word_for(Direction direction) {
  switch (direction) {
    case Direction::north:
      return "North";
    case Direction::east:
      return "East";
    case Direction::south:
      return "South";
    case Direction::west:
      return "West";
  }
  return {};
}

std::string_view word_for(maze::Game game) {
  switch (game) {
    case maze::Game::race:
      return "race";
    case maze::Game::runner:
      return "runner";
  }
  return {};
}

/// mazes/tiles.txt
maze::Grid small_grid() { return {{4, 3}, {0b1111'1100'1111}, {{0, 8}, {7}}}; }

/// mazes/rooms.txt
maze::Graph small_graph() {
  constexpr maze::Place none = maze::no_place;
  const std::vector<maze::Links> links{{{2, 1, none, none}},
                                       {{none, none, none, 0}, 2},
                                       {.passages = {none, 3, 0, none}},
                                       {.passages = {none, none, none, 2}, .jump = none}};
  const std::vector<std::string> names{"A1", "B1", "A2", "B2"};
  return {links, names, {.starts = {0}, .goals = {3}}};
}

void use_directions() {
  for (const Direction direction : maze::directions) {
    EXPECT(name_of(direction) == word_for(direction));
    EXPECT(maze::parse_direction(word_for(direction)) == direction);
    EXPECT(maze::directions[index_of(direction)] == direction);
    EXPECT(letter_of(direction) == word_for(direction).front());
    EXPECT(maze::Position{} + direction + opposite(direction) == maze::Position{});
  }
  EXPECT(maze::parse_direction("UP") == Direction::north);
  EXPECT(maze::parse_direction("l") == Direction::west);
  EXPECT(!maze::parse_direction("NE") && !maze::parse_direction("northeast"));
  EXPECT(maze::spell({Direction::east, Direction::east, Direction::south}) == "EES");
}

void use_grid() {
  const maze::Grid grid = small_grid();
  EXPECT(grid.rows() == 3 && grid.columns() == 4 && grid.size() == maze::Size{4, 3});
  EXPECT(grid.place_count() == 12);
  EXPECT(grid.contains({2, 3}) && !grid.contains({3, 0}) && !grid.contains({0, -1}));
  EXPECT(grid.place({1, 3}) == 7 && grid.position(7) == maze::Position{1, 3});
  EXPECT(grid.is_open(6) && !grid.is_open(5));
  EXPECT(grid.is_open({1, 2}) && !grid.is_open({-1, 0}));
  EXPECT(grid.neighbour(0, Direction::east) == 1);
  EXPECT(grid.neighbour(0, Direction::south) == maze::no_place);
  EXPECT(maze::Grid::jump(0) == maze::no_place);
  EXPECT(grid.ends() == maze::Ends{{0, 8}, {7}} && grid.is_goal(7) && !grid.is_goal(0));
  EXPECT(grid.with_ends({{3, 1, 3}, {2}}).ends().starts == Places{1, 3});
  const std::span<const std::uint64_t> words = grid.words();
  EXPECT(!words.empty() && words[0] == 0b1111'1100'1111);
  EXPECT(grid == small_grid() && grid != grid.with_ends({}));
  EXPECT(maze::Grid({2, 1}, {0b11}).ends() == maze::Ends{});
  EXPECT_THROWS(maze::Error, maze::Grid({0, 0}, {}));
  EXPECT_THROWS(maze::Error, grid.with_ends({{5}, {7}}));
}

void use_graph() {
  const maze::Graph graph = small_graph();
  EXPECT(graph.place_count() == 4 && !graph.cells());
  EXPECT(graph.name(2) == "A2" && graph.find("b2") == 3U && !graph.find("Z9"));
  EXPECT(graph.neighbour(0, Direction::east) == 1);
  EXPECT(graph.neighbour(0, Direction::west) == maze::no_place);
  EXPECT(graph.jump(1) == 2 && graph.jump(0) == maze::no_place);
  EXPECT(graph.ends().starts == Places{0} && graph.is_goal(3) && !graph.is_goal(0));
  EXPECT(graph.with_ends({{1}, {2}}).ends().goals == Places{2});
  EXPECT(graph == small_graph() && graph != graph.with_ends({}));
  EXPECT_THROWS(maze::Error, graph.name(4));

  std::vector<maze::Links> links(2);
  EXPECT(links[0] == maze::Links{} && links[0].passages.size() == 4);
  links[0].passages[index_of(Direction::east)] = 1;
  links[1].passages[index_of(Direction::west)] = 0;
  const maze::Graph cells(links, maze::Size{2, 1}, {{0}, {1}});
  EXPECT(cells.cells() == maze::Size{2, 1} && cells.name(1) == "0,1");
  EXPECT(maze::Graph(links, maze::Size{2, 1}) == cells.with_ends({}));
  links[0].jump = 0;
  EXPECT_THROWS(maze::Error, maze::Graph(links, std::vector<std::string>{"A", "B"}));
}

struct Describer {
  std::string operator()(const maze::Grid& grid) const { return std::to_string(grid.columns()); }
  std::string operator()(const maze::Graph& graph) const { return graph.name(0); }
};

void use_layout() {
  const maze::Layout race = small_grid();
  const maze::Layout runner = small_graph();
  EXPECT(race == maze::load("mazes/tiles.txt") && runner == maze::load("mazes/rooms.txt"));
  EXPECT(race != runner);
  EXPECT(word_for(race.game()) == "race" && name_of(race.game()) == "race");
  EXPECT(word_for(runner.game()) == "runner" && name_of(runner.game()) == "runner");
  EXPECT(*race.grid() == small_grid() && race.graph() == nullptr);
  EXPECT(*runner.graph() == small_graph() && runner.grid() == nullptr);

  EXPECT(race.visit(Describer{}) == "4" && runner.visit(Describer{}) == "A1");
  const auto jump_to_the_east = [](const auto& form) {
    return form.jump(form.neighbour(0, Direction::east));
  };
  EXPECT(race.visit(jump_to_the_east) == maze::no_place && runner.visit(jump_to_the_east) == 2);

  EXPECT(race.place_count() == 12 && runner.place_count() == 4);
  EXPECT(race.starts() == Places{0, 8} && race.goals() == Places{7} && race.is_goal(7));
  EXPECT(race.with_ends({{1}, {2}}).ends() == maze::Ends{{1}, {2}});
  EXPECT(race.step(0, Direction::east) == 1U && !race.step(0, Direction::south));
  EXPECT(runner.step(0, Direction::east) == 2U);
  EXPECT(race.name(7) == "1,3" && race.place("1,3") == 7);
  EXPECT(runner.name(3) == "B2" && runner.place("B2") == 3);
  EXPECT_THROWS(maze::Error, race.step(12, Direction::east));
  EXPECT_THROWS(maze::Error, race.name(12));
  EXPECT_THROWS(maze::Error, race.place("1,0"));
}

}  // namespace

void use_layouts() {
  use_directions();
  use_grid();
  use_graph();
  use_layout();
}
