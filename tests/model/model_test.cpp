#include <set>
#include <unordered_set>

#include "maze/plan.hpp"
#include "model/names.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

using namespace detail;

TEST(Direction, ReadsEveryWordAndInitialInAnyCase) {
  for (const char* word : {"up", "U", "North", "n"})
    EXPECT_EQ(parse_direction(word), Direction::north);
  for (const char* word : {"RIGHT", "r", "east", "E"})
    EXPECT_EQ(parse_direction(word), Direction::east);
  for (const char* word : {"down", "d", "sOuTh", "s"})
    EXPECT_EQ(parse_direction(word), Direction::south);
  for (const char* word : {"left", "L", "west", "w"})
    EXPECT_EQ(parse_direction(word), Direction::west);
  for (const char* word : {"", "no", "upp", "q"}) EXPECT_EQ(parse_direction(word), std::nullopt);
}

TEST(Grid, RefusesWhatItCannotHold) {
  EXPECT_THAT(error_of([] { Grid({0, 3}, {}); }), HasSubstr("at least one tile"));
  EXPECT_THAT(error_of([] {
                Grid({46341, 46341}, {});
              }),
              HasSubstr("limit of 1,073,741,824 tiles"));
  EXPECT_THAT(error_of([] { Grid({100, 1}, {0}); }), HasSubstr("needs 100 bits"));
  EXPECT_THAT(error_of([] { Grid({2, 1}, {1}, {{1}, {0}}); }), HasSubstr("0,1 is a wall"));
  EXPECT_THAT(error_of([] { Grid({2, 1}, {3}, {{2}, {0}}); }), HasSubstr("outside"));
  EXPECT_EQ(Grid({2, 1}, {0xFF}), Grid({2, 1}, {3}));
}

TEST(Position, IsOrderedHashedPrintedAndMoved) {
  Position at{2, 3};
  at += Direction::north_east;
  EXPECT_EQ(testing::PrintToString(at), "1,4");
  EXPECT_THAT((std::set<Position>{{1, 0}, {0, 9}, {0, 2}}),
              ElementsAre(Position{0, 2}, Position{0, 9}, Position{1, 0}));
  EXPECT_EQ((std::unordered_set<Position>{{0, 1}, {1, 0}, {0, 1}}).size(), 2);
}

TEST(Graph, RefusesWhatNoFileCouldSay) {
  const std::vector<std::string> names{"A", "B"};
  EXPECT_THAT(error_of([&] { Graph({{.jump = 1}, {.jump = 0}}, names); }), HasSubstr("ring"));
  EXPECT_THAT(error_of([&] { Graph({{.jump = 2}, {}}, names); }), HasSubstr("leads to no room"));
  EXPECT_THAT(error_of([&] { Graph({{}}, names); }), HasSubstr("links for 1 room"));
  EXPECT_THAT(error_of([] {
                Graph({{}, {}}, std::vector<std::string>{"A", "A"});
              }),
              HasSubstr("two rooms"));
  EXPECT_THAT(error_of([] { Graph({{}}, std::vector<std::string>{"A B"}); }), HasSubstr("blank"));
  EXPECT_THAT(error_of([] {
                Graph({{{no_place, 1, no_place, no_place}}, {}}, Size{2, 1});
              }),
              HasSubstr("two-way"));
}

TEST(Layout, FindsPlacesByName) {
  const Layout race = maze_of(small_race);
  EXPECT_EQ(race.place("1,3"), 7);
  EXPECT_EQ(race.place("(1, 3)"), 7);
  EXPECT_EQ(race.name(7), "1,3");
  EXPECT_THAT(error_of([&] { (void)race.place("1,0"); }), HasSubstr("1,0 is a wall"));
  EXPECT_THAT(error_of([&] { (void)race.place("-1,0"); }), HasSubstr("outside"));
  EXPECT_THAT(error_of([&] { (void)race.place("A1"); }), HasSubstr("row,column"));
  EXPECT_EQ(maze_of(small_runner).place("d"), 3);
  EXPECT_THAT(error_of([] { (void)maze_of(small_runner).place("Z"); }), HasSubstr("no room 'Z'"));
}

TEST(Layout, StepsUnderTheRulesOfPlay) {
  const Layout layout = maze_of(small_runner);
  EXPECT_EQ(layout.step(layout.place("A"), Direction::east), layout.place("D"));
  EXPECT_EQ(layout.step(layout.place("A"), Direction::north), std::nullopt);
  EXPECT_THROW((void)layout.step(no_place, Direction::east), Error);
  EXPECT_THROW((void)layout.name(no_place), Error);
}

TEST(Names, BoardNamesGoPastZ) {
  EXPECT_EQ(square_name({0, 26}, 6), "AA6");
  EXPECT_EQ(parse_square("aa6")->file, 26);
  for (const char* name : {"Room1", "A", "7", "A-1", "A1B"})
    EXPECT_FALSE(parse_square(name)) << name;
}

TEST(Plan, GoesByNamesThenByDirections) {
  const auto positions = [](const std::string& rooms) {
    const Plan plan = Plan::of(maze_of(rooms)).value();
    for (Place room = 0; room < 3; ++room) EXPECT_EQ(plan.place_at(plan.position(room)), room);
    return std::vector{plan.position(0), plan.position(1), plan.position(2)};
  };
  EXPECT_THAT(positions("A1 A2 * * * *\nA2 * * A1 * *\nC2 * * * * *\n"),
              ElementsAre(Position{1, 0}, Position{0, 0}, Position{0, 2}));
  EXPECT_THAT(positions("hall * * * den *\nden * * loo * *\nloo * * * * *\n"),
              ElementsAre(Position{0, 1}, Position{0, 0}, Position{1, 0}));
  EXPECT_THAT(positions("S X\nX E\n"), ElementsAre(Position{0, 0}, Position{0, 1}, Position{1, 0}));
  EXPECT_FALSE(Plan::of(maze_of("a * b * * *\nb * a * * *\n")));
}

}  // namespace
}  // namespace maze::test
