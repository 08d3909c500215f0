#include "maze/shape.hpp"

#include <numbers>

#include "maze/generate.hpp"
#include "maze/solve.hpp"
#include "model/point.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

struct Passage {
  Place from;
  Direction direction;
  Place to;
};

/// Three by three cells, with these passages and the opposite ones.
Shape nine_cells(std::string_view tiling, const std::vector<Passage>& passages) {
  std::vector<Position> cells;
  cells.reserve(9);
  for (int i = 0; i < 9; ++i) cells.push_back({i / 3, i % 3});
  Shape::Exits closed;
  closed.fill(no_place);
  std::vector<Shape::Exits> exits(9, closed);
  for (const auto& [from, direction, to] : passages) {
    exits[from][index_of(direction)] = to;
    if (to < 9) exits[to][index_of(opposite(direction))] = from;
  }
  return {tiling, cells, exits};
}

TEST(Diagonals, HaveNamesThatReadBack) {
  for (const Direction direction : compass_points) {
    EXPECT_EQ(parse_compass_point(letters_of(direction)), direction);
    EXPECT_EQ(parse_compass_point(name_of(direction)), direction);
    EXPECT_EQ(Position{} + direction + opposite(direction), Position{});
    EXPECT_EQ(parse_direction(letters_of(direction)).has_value(), !is_diagonal(direction));
  }
  EXPECT_EQ(parse_compass_point("South-West"), Direction::south_west);
  EXPECT_EQ(parse_compass_point("up-right"), Direction::north_east);
  for (const char* word : {"", "ns", "en", "nee", "n-", "-e", "wes"})
    EXPECT_EQ(parse_compass_point(word), std::nullopt) << word;
  EXPECT_EQ(spell({Direction::east, Direction::north_east}), "E NE");
}

TEST(Diagonals, AreBlockedAmongTilesAndRooms) {
  EXPECT_EQ(maze_of("S X\nX E\n").step(0, Direction::south_east), std::nullopt);
  EXPECT_EQ(maze_of(small_runner).step(0, Direction::south_east), std::nullopt);
}

TEST(Shape, IsSolvedAlongItsDiagonalsAndNamedByRowAndColumn) {
  const Layout layout = nine_cells("hex", {{0, Direction::south_east, 1},
                                           {1, Direction::south_east, 5},
                                           {5, Direction::south, 8}})
                            .with_ends({{0}, {8}});
  EXPECT_EQ(layout.graph(), nullptr);
  EXPECT_EQ(layout.spell(solve(layout).front().route), "SE SE S");
  EXPECT_EQ(layout.spell({Direction::south, Direction::south}), "S S");
  EXPECT_EQ(layout.name(5), "1,2");
  EXPECT_EQ(layout.place("1,2"), 5);
  EXPECT_THAT(error_of([&] { std::ignore = layout.place("3,0"); }), HasSubstr("from 0,0 to 2,2"));
}

TEST(Shape, HasTunnelsOnlyUnderACellWithWallsThere) {
  const Passage tunnel{3, Direction::east, 5};
  const Shape woven = nine_cells("square", {tunnel, {1, Direction::south, 4}});
  EXPECT_TRUE(woven.is_woven());
  EXPECT_EQ(woven.passes_under(5, Direction::west), 4);
  EXPECT_EQ(woven.passes_under(1, Direction::south), no_place);
  EXPECT_THAT(error_of([&] {
                nine_cells("square", {tunnel, {1, Direction::south, 7}});
              }),
              HasSubstr("goes under 1,1, as another does"));
  EXPECT_THAT(error_of([&] { nine_cells("triangle", {tunnel}); }), HasSubstr("does not lie there"));
}

TEST(Shape, RefusesWhatCannotBeDrawn) {
  EXPECT_THAT(error_of([] { nine_cells("oval", {}); }),
              HasSubstr("square, hex, triangle or round"));
  EXPECT_THAT(error_of([] { nine_cells("round", {}); }), HasSubstr("has no cell 0,1"));
  EXPECT_THAT(error_of([] {
                nine_cells("hex", {{0, Direction::east, 1}});
              }),
              HasSubstr("the passage East from 0,0 leads to 0,1, which does not lie there"));
  EXPECT_THAT(error_of([] {
                nine_cells("hex", {{0, Direction::south_east, 9}});
              }),
              HasSubstr("no cell"));
  EXPECT_THAT(error_of([] {
                nine_cells("hex", {{0, Direction::south_east, 1}, {2, Direction::south_east, 1}});
              }),
              HasSubstr("has no way back"));
}

TEST(Tilings, HaveClosedOutlinesWhoseSidesAreSharedAndLieInTheirDirections) {
  using namespace detail;
  for (const std::string_view name : tilings()) {
    const Layout layout =
        generate({.size = Size{13, 13}, .shape = std::string(name), .weave = name == "square"})
            .layout;
    const Shape& shape = *layout.shape();
    for (Place cell = 0; cell < shape.place_count(); ++cell) {
      SCOPED_TRACE(std::string(name) + ' ' + layout.name(cell));
      const std::vector<Shape::Side> sides = shape.sides(cell);
      for (std::size_t i = 0; i < sides.size(); ++i) {
        const Shape::Side& side = sides[i];
        ASSERT_LT(length_of(side.to - sides[(i + 1) % sides.size()].from), 1e-9);
        if (side.beside == no_place) continue;
        ASSERT_EQ(std::ranges::count_if(shape.sides(side.beside),
                                        [&](const Shape::Side& back) {
                                          return back.beside == cell &&
                                                 length_of(back.to - side.from) < 1e-9 &&
                                                 length_of(back.from - side.to) < 1e-9;
                                        }),
                  1);
        const Point way = unit(shape.centre(side.beside) - shape.centre(cell));
        const Point named = unit(step_of(side.direction));
        ASSERT_GT(way.x * named.x + way.y * named.y, std::cos(std::numbers::pi / 5));
      }
    }
  }
}

}  // namespace
}  // namespace maze::test
