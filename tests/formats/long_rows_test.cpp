// Rows that are very long, or of very different lengths.
#include "maze/text.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

std::string over_and_over(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(LongRows, AreReadToTheirEnds) {
  constexpr std::size_t inner = 110'000;  // more than is looked at to tell the format
  for (const std::string gap : {"", " ", ","}) {
    const std::string wall = over_and_over('#' + gap, inner + 1) + "#\n";
    const Layout maze =
        maze_of(concat(wall, 'S', gap, over_and_over('.' + gap, inner), "E\n", wall));
    EXPECT_EQ(maze.grid()->size(), (Size{inner + 2, 3})) << gap;
    EXPECT_THAT(maze.goals(), ElementsAre(2 * inner + 3)) << gap;
  }
  EXPECT_EQ(maze_of(std::string(inner, '#') + "\n#S.E#\n#####\n").grid()->size(), (Size{inner, 3}));
  EXPECT_EQ(maze_of(std::string(inner, ' ') + "#\n#S.E#\n#####\n").goals().size(), 1U);
}

TEST(LongRows, CannotMakeASmallFileAHugeMaze) {
  const std::string refusal = "error: this row is so much longer than the others";
  const std::string rows = over_and_over("#   #\n", 3000);
  EXPECT_THAT(read_error("#####\n#S E#\n" + std::string(3000, '#') + '\n' + rows),
              testing::AllOf(StartsWith("m.txt:3:"), HasSubstr(refusal)));
  EXPECT_THAT(read_error(over_and_over("+--", 3000) + "+\n|S  E |\n+--+--+\n" +
                         over_and_over("|     |\n+--+--+\n", 3000)),
              testing::AllOf(StartsWith("m.txt:1:"), HasSubstr(refusal)));
}

}  // namespace
}  // namespace maze::test
