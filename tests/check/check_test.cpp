#include "maze/check.hpp"

#include "maze/difficulty.hpp"
#include "maze/solve.hpp"
#include "support/generators.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

/// The findings of one kind, a line each.
std::string found(const std::string& text, const std::string& code) {
  std::string lines;
  for (const Diagnostic& finding : check(document_of(text)).findings) {
    if (finding.code == code) lines += to_string(finding) + '\n';
  }
  return lines;
}

TEST(Check, AFairMazeHasNoFindings) {
  EXPECT_THAT(check(document_of(small_race)).findings, IsEmpty());
}

TEST(Check, SaysHowFarAStartWithoutARouteGets) {
  EXPECT_EQ(found("\n  X S W X\n  X X W E\n", "no-route"),
            "m.txt:2:5: error: no start reaches a goal: from 0,1 a player gets to only 4 tiles, in "
            "rows 0 to 1 and columns 0 to 1; "
            "open a wall near 1,1, which comes closest to the goal at 1,3\n");
  EXPECT_THAT(found("A * B * * *\nB * * * A *\nC * * * * *\n", "no-route"),
              HasSubstr("only 2 rooms (A and B)"));
}

TEST(Check, ComparesStarts) {
  EXPECT_THAT(found("S W S E\n", "stuck-start"),
              StartsWith("m.txt:1:1: warning: this start reaches no goal"));
  EXPECT_THAT(found("S E  X\tS\n", "unfair-starts"),
              StartsWith("m.txt:1:8: warning: the start at 0,3 is 2 moves from a goal, but the one "
                         "at 0,0 only 1"));
}

TEST(Check, FindsWhatIsOddInRooms) {
  EXPECT_THAT(found(small_runner, "trap"),
              StartsWith("m.txt:9:1: warning: a player who goes South from A is trapped in T"));
  EXPECT_THAT(found(small_runner, "one-way-passage"),
              HasSubstr("m.txt:4:7: warning: A leads South to T, with no way back; if that is a "
                        "typo, the row of T (line 9) should have A to the North"));
  const std::string odd = "A A B * * B\nB * * * A C\nC * * * * *\nD * * * * A\n";
  EXPECT_THAT(found(odd, "self-link"), StartsWith("m.txt:1:3:"));
  EXPECT_THAT(found(odd, "jump-on-start"), StartsWith("m.txt:1:11:"));
  EXPECT_THAT(found(odd, "jump-on-goal"), StartsWith("m.txt:4:11:"));
  EXPECT_THAT(found(odd, "unreachable"),
              StartsWith("m.txt:4:1: note: no player can get to 1 room (D)"));
}

TEST(Check, SumsUpRepeatedFindings) {
  std::string text;
  for (int room = 0; room < 2000; ++room)
    text += "r" + std::to_string(room) + " * r" + std::to_string(room + 1) + " * * *\n";
  const std::string lines = found(text + "r2000 * * * * *\n", "one-way-passage");
  EXPECT_EQ(std::count(lines.begin(), lines.end(), '\n'), 6);
  EXPECT_THAT(lines, HasSubstr("and 1,995 more"));
}

TEST(Check, OnlyStrictFailsOnWarnings) {
  const auto findings = check(document_of(small_runner)).findings;
  EXPECT_TRUE(passes(findings));
  EXPECT_FALSE(passes(findings, true));
}

TEST(Check, GivesTheFigures) {
  const Figures tiles = check(document_of("S X X W X\nX W X W W\nX X X X E\nW W X W W\n")).figures;
  EXPECT_EQ(tiles.size, (Size{5, 4}));
  EXPECT_THAT((std::vector{tiles.places, tiles.dead_ends, tiles.junctions, tiles.loops}),
              ElementsAre(12, 1, 1, 1));
  EXPECT_THAT(tiles.shortest, ElementsAre(6));
  const Figures rooms =
      check(document_of(
                "A1 A2 B1 * * *\nB1 B2 * * A1 A2\nA2 * B2 A1 * *\nC2 * * * * A1\nB2 * * B1 A2 *\n"))
          .figures;
  EXPECT_THAT((std::vector{rooms.places, rooms.loops, rooms.ladders, rooms.snakes}),
              ElementsAre(5, 1, 1, 1));
}

TEST(Difficulty, AMisleadingMazeScoresHigherThanAPlainOneOfItsSize) {
  const auto plain = difficulty(maze_of("SXXXXXXXE\nXWWWWWWWW\nXXXXXXXXX\n"));
  const auto misleading = difficulty(maze_of("SXXXXXXWE\nXWWWWWWWX\nXXXXXXXXX\n"));
  EXPECT_GT(misleading, 1.5 * plain.value());
  EXPECT_EQ(difficulty(maze_of("SXXE\n")), 3);
  EXPECT_EQ(difficulty(maze_of("SWE\n")), std::nullopt);
}

TEST(Difficulty, IsNeverBelowTheShortestRouteWhateverTheTraps) {
  for_all_cases([] {
    const Layout many = any_maze();
    const Layout layout = many.with_ends({{many.starts()[0]}, many.goals()});
    const auto moves = solve(layout)[0].moves;
    const auto score = difficulty(layout);
    RC_ASSERT(score.has_value() == moves.has_value());
    RC_ASSERT(score.value_or(0) >= static_cast<double>(moves.value_or(0)));
  });
}

TEST(Difficulty, LevelsAreFixedBands) {
  EXPECT_THAT((std::vector{level_of(0), level_of(59.9), level_of(60), level_of(180), level_of(500),
                           level_of(1500), level_of(1e9)}),
              ElementsAre(1, 1, 2, 3, 4, 5, 5));
}

}  // namespace
}  // namespace maze::test
