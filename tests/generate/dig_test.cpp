#include <sstream>

#include "maze/difficulty.hpp"
#include "maze/session.hpp"
#include "search/routes/goal_map.hpp"
#include "support/shapes.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

constexpr std::array diggers{Algorithm::dungeon, Algorithm::cave};

std::size_t open_tiles_in(const Layout& layout) {
  std::size_t count = 0;
  for (const std::uint64_t word : layout.grid()->words())
    count += static_cast<std::size_t>(std::popcount(word));
  return count;
}

TEST(Digging, GivesOneRegionInRockThatItsIdGivesAgain) {
  for (const Algorithm algorithm : diggers) {
    EXPECT_TRUE(holds_for_some(30, [&] {
      const Size size{any_number(4, 24), any_number(4, 14)};
      const auto [layout, id] =
          generate({.size = size,
                    .algorithm = algorithm,
                    .loops = algorithm == Algorithm::dungeon ? any_number(0, 2) / 2.0 : 0,
                    .seed = static_cast<unsigned>(any_number(0, 1'000'000))});
      const Grid& grid = *layout.grid();
      RC_ASSERT(grid.size() == (Size{2 * size.width + 1, 2 * size.height + 1}));
      const detail::GoalMap map(layout);
      for (Place tile = 0; tile < grid.place_count(); ++tile) {
        const auto [row, column] = grid.position(tile);
        const bool is_rim = row % (grid.rows() - 1) == 0 || column % (grid.columns() - 1) == 0;
        RC_ASSERT(!grid.is_open(tile) || (map.has_route(tile) && !is_rim));
      }
      RC_ASSERT(map.distance(layout.starts().at(0)) > 0U);
      RC_ASSERT(id.starts_with("M2-") && load(id) == layout);
    }));
  }
}

TEST(Digging, LoopsAddCorridorsAndLevelsAreReached) {
  EXPECT_GT(open_tiles_in(generate({.algorithm = Algorithm::dungeon, .loops = 1}).layout),
            open_tiles_in(generate({.algorithm = Algorithm::dungeon}).layout));
  for (const Algorithm algorithm : diggers) {
    for (const int level : {1, 2, 3})
      EXPECT_EQ(level_of(*difficulty(generate({.algorithm = algorithm, .level = level}).layout)),
                level);
  }
}

TEST(Digging, RefusesWhatDoesNotGoWithIt) {
  for (const auto& [options, reason] : std::vector<std::pair<GenerateOptions, std::string>>{
           {{.size = Size{3, 30}}, "too few for a cave, which has at least 4 a side"},
           {{.size = Size{INT_MAX, INT_MAX}}, "4,000,000 cells for a cave"},
           {{.loops = 0.5}, "loops of its own"},
           {{.players = 2}, "in a cave all players share one start"},
           {{.game = Game::runner}, "to hide a cave"},
           {{.shape = "round"}, "plain rectangle"},
           {{.mask = "heart"}, "plain rectangle"},
           {{.weave = true}, "plain rectangle"}}) {
    GenerateOptions request = options;
    request.algorithm = Algorithm::cave;
    EXPECT_THAT(error_of([&] { generate(request); }), HasSubstr(reason));
  }
}

TEST(Digging, WritesAMovingAiMapWithoutItsEnds) {
  const Result result = Scratch().run("maze generate --algorithm cave --size 5 --as movingai");
  EXPECT_THAT(result.out, StartsWith("type octile\nheight 11\n"));
  EXPECT_THAT(result.err, HasSubstr("left out"));
}

// A failure here means that printed IDs no longer give their mazes: fix the code, not the file.
TEST(Digging, IdsGiveTheMazesThatTheyAlwaysHave) {
  std::istringstream golden(read_file(data_file("golden-dug-ids.txt")));
  int count = 0;
  for (std::string id, sum, made_with; golden >> id >> sum && std::getline(golden, made_with);
       ++count)
    EXPECT_THAT(Scratch().run("maze convert " + id + " | cksum").out, StartsWith(sum + ' '))
        << made_with;
  EXPECT_EQ(count, 6);
}

TEST(NextMaze, IsOfTheSameKind) {
  const auto next_after = [](const Generated& maze) {
    return next_setup({maze.layout, {}, maze.id}, false);
  };
  const maze::Setup cave = next_after(generate({.algorithm = Algorithm::cave, .level = 1}));
  EXPECT_THAT(cave.title, StartsWith("M2-"));
  EXPECT_NE(cave.layout.grid(), nullptr);

  // A heart has a cleft in the middle of its top row, with an ID or without.
  Generated heart = generate({.level = 2, .shape = "hex", .mask = "heart"});
  for (const std::string& title : {std::string(heart.id), std::string("heart.json")}) {
    heart.id = title;
    const Layout layout = next_after(heart).layout;
    const Shape& shape = *layout.shape();
    EXPECT_EQ(shape.tiling(), "hex");
    const auto [least, most] = shape.bounds();
    for (Place cell = 0; cell < shape.place_count(); ++cell) {
      const auto [x, y] = shape.centre(cell);
      EXPECT_FALSE(y < least.y + 0.8 && std::abs(2 * x - least.x - most.x) < 1) << title;
      EXPECT_FALSE(y > most.y - 1 && x < least.x + 2) << title;
    }
  }
}

}  // namespace
}  // namespace maze::test
