#include "base/bits.hpp"
#include "base/file.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "model/names.hpp"
#include "model/plan.hpp"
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

TEST(Text, SpellsOutWhatCouldSteerATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\xC2\x9B\xFF Küche"), "a\\x1b[2J\\u009b\\xff Küche");
  EXPECT_EQ(printable("\xC0\xAF\xED\xA0\x80"), "\\xc0\\xaf\\xed\\xa0\\x80");
  EXPECT_EQ(quote(std::string(100, 'x')), '\'' + std::string(60, 'x') + "...'");
}

TEST(Text, CountsAndLists) {
  EXPECT_EQ(counted(1, "move"), "1 move");
  EXPECT_EQ(counted(1234567, "move"), "1,234,567 moves");
  EXPECT_EQ(listed({"a", "b", "c"}), "a, b and c");
  EXPECT_EQ(typo_distance("slove", "solve"), 1);
  EXPECT_EQ(typo_distance("draw", "play"), std::nullopt);
  EXPECT_EQ(folded("KÜCHE Ωμ ДОМ Łódź"), "küche ωμ дом łódź");
}

TEST(Bits, AppendsAcrossWordEdges) {
  Random random(1);
  Bits bits;
  std::vector<bool> plain;
  for (int piece = 0; piece < 300; ++piece) {
    const std::size_t count = random.below(65);
    const Word word = random.next() & low_bits(count);
    bits.append(word, count);
    for (std::size_t bit = 0; bit < count; ++bit) plain.push_back((word >> bit & 1U) != 0);
  }
  Bits tail;
  tail.append(bits.words(), 37, plain.size() - 37);
  for (std::size_t bit = 37; bit < plain.size(); ++bit) ASSERT_EQ(tail[bit - 37], plain[bit]);
}

TEST(Random, NeverChanges) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);  // the published first value of SplitMix64
  EXPECT_EQ(random.below(1000), 431);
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

TEST(WriteFile, LeavesTheOldFileAfterAFailure) {
  const Scratch here;
  here.write("kept", "old");
  const auto fail_midway = [](std::ostream& out) {
    out << "new" << std::flush;
    throw Error("stop");
  };
  EXPECT_THROW(write_file(here / "kept", fail_midway), Error);
  EXPECT_THROW(write_file(here / "fresh", fail_midway), Error);
  EXPECT_EQ(here.read("kept"), "old");
  EXPECT_THAT(here.files(), ElementsAre("kept"));
}

TEST(WriteFile, WritesThroughALinkAndKeepsPermissions) {
  namespace fs = std::filesystem;
  const Scratch here;
  here.write("real", "old");
  fs::permissions(here / "real", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("real", here / "link");
  write_file(here / "link", [](std::ostream& out) { out << "new"; });
  EXPECT_EQ(here.read("real"), "new");
  EXPECT_EQ(fs::status(here / "real").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace
}  // namespace maze::test
