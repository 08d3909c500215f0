#include <sstream>

#include "maze/node_maze.hpp"
#include "maze/tile_maze.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

static_assert(std::is_base_of_v<EmptyTile, StartingTile> &&
              std::is_base_of_v<EmptyTile, EndingTile>);
static_assert(std::is_base_of_v<Tile, WallTile> && std::has_virtual_destructor_v<Tile>);

std::vector<bool> answers(const Tile& tile) {
  return {tile.try_walk(), tile.is_start(), tile.is_end()};
}

TEST(Tile, EachKindAnswersForItself) {
  EXPECT_THAT(answers(WallTile()), ElementsAre(false, false, false));
  EXPECT_THAT(answers(EmptyTile()), ElementsAre(true, false, false));
  EXPECT_THAT(answers(StartingTile()), ElementsAre(true, true, false));
  EXPECT_THAT(answers(EndingTile()), ElementsAre(true, false, true));
}

TEST(Tile, IsReadALetterAtATimeUntilABadOne) {
  std::istringstream in("S x\nWe Q X");
  std::string letters;
  for (Tile* tile = nullptr; in >> tile;) letters += letter_of(*std::unique_ptr<Tile>(tile));
  EXPECT_EQ(letters, "SXWE");
  EXPECT_TRUE(in.fail());
  EXPECT_FALSE(in.eof());
}

TEST(Maze, OnlyWallsAndTheEdgeBlock) {
  const Maze maze(*maze_of(small_race).grid());
  for (const Position at : {Position{0, 0}, {1, 2}, {1, 3}}) EXPECT_TRUE(maze.can_move_to_tile(at));
  for (const Position at : {Position{1, 0}, {-1, 0}, {0, -1}, {3, 0}, {0, 4}})
    EXPECT_FALSE(maze.can_move_to_tile(at));
  EXPECT_TRUE(maze.tile({2, 0}).is_start());
  EXPECT_THROW((void)maze.tile({3, 0}), std::out_of_range);
}

TEST(Maze, HasTheTileOfEachLetter) {
  const Maze maze(*maze_of("S X\nW E\n").grid());
  EXPECT_NE(dynamic_cast<const StartingTile*>(&maze.tile({0, 0})), nullptr);
  EXPECT_NE(dynamic_cast<const EmptyTile*>(&maze.tile({0, 1})), nullptr);
  EXPECT_NE(dynamic_cast<const WallTile*>(&maze.tile({1, 0})), nullptr);
  EXPECT_NE(dynamic_cast<const EndingTile*>(&maze.tile({1, 1})), nullptr);
}

TEST(Maze, AStartChosenOnAGoalIsBoth) {
  const Maze maze(maze_of("S E").grid()->with_ends({{1}, {1}}));
  EXPECT_THAT(answers(maze.tile({0, 1})), ElementsAre(true, true, true));
}

TEST(Maze, RefusesPastThePlayLimit) {
  const Grid grid({2001, 2000}, std::vector<std::uint64_t>(70'000));
  EXPECT_THAT(error_of([&] { Maze{grid}; }), HasSubstr("limit of 4,000,000 tiles for play"));
}

TEST(Node, LinksStartNullAndGoOneWay) {
  Node a("A");
  Node b;
  b.setNodeName("B");
  for (int direction = 0; direction < 4; ++direction)
    EXPECT_EQ(a.getAttachedNode(direction), nullptr);
  EXPECT_EQ(a.getSnakeLadderNode(), nullptr);
  a.attachNewNode(&b, 1);
  b.attachSnakeLadderNode(&a);
  EXPECT_EQ(a.getAttachedNode(1)->getNodeName(), "B");
  EXPECT_EQ(b.getAttachedNode(3), nullptr);
  EXPECT_EQ(b.getSnakeLadderNode(), &a);
}

TEST(Node, RefusesAnUnknownDirection) {
  Node node;
  EXPECT_THROW(node.attachNewNode(&node, 4), std::out_of_range);
  EXPECT_THROW((void)node.getAttachedNode(-1), std::out_of_range);
}

TEST(NodeMaze, HasNoRoomPastItsLast) {
  const NodeMaze maze(*maze_of(small_runner).graph());
  EXPECT_EQ(maze.size(), 7);
  EXPECT_THROW((void)maze.node(7), std::out_of_range);
  EXPECT_EQ(maze.place(nullptr), no_place);
}

TEST(NodeMaze, PointsIntoOneArrayEvenAfterAMove) {
  NodeMaze first(*maze_of(small_runner).graph());
  const NodeMaze maze = std::move(first);
  EXPECT_EQ(maze.start(), &maze.node(0));
  EXPECT_EQ(maze.destination(), maze.start() + 6);
  EXPECT_EQ(maze.start()->getAttachedNode(1)->getSnakeLadderNode()->getNodeName(), "C");
  EXPECT_TRUE(maze.is_destination(maze.destination()));
  EXPECT_FALSE(maze.is_destination(maze.start()));
}

}  // namespace
}  // namespace maze::test
