// The pointer classes: tiles and nodes, and the mazes that own them.
#include <maze/maze.hpp>

#include <type_traits>

#include "expect.hpp"

namespace {

static_assert(std::is_abstract_v<maze::Tile> && std::has_virtual_destructor_v<maze::Tile>);
static_assert(std::is_base_of_v<maze::Tile, maze::WallTile>);
static_assert(std::is_base_of_v<maze::EmptyTile, maze::StartingTile>);
static_assert(std::is_base_of_v<maze::EmptyTile, maze::EndingTile>);
static_assert(std::is_nothrow_move_assignable_v<maze::NodeMaze>);

class DoorTile : public maze::Tile {
 public:
  explicit DoorTile(bool open) : open_(open) {}
  [[nodiscard]] bool try_walk() const override { return open_; }

 private:
  bool open_;
};

class PortalTile : public maze::EmptyTile {
 public:
  [[nodiscard]] bool is_start() const override { return false; }
  [[nodiscard]] bool is_end() const override { return true; }
};

void use_tiles() {
  EXPECT(!maze::WallTile().try_walk() && maze::EmptyTile().try_walk());
  EXPECT(maze::StartingTile().is_start() && !maze::StartingTile().is_end());
  EXPECT(maze::EndingTile().is_end() && !maze::EndingTile().is_start());
  const std::unique_ptr<maze::Tile> door = std::make_unique<DoorTile>(true);
  EXPECT(door->try_walk() && !door->is_start() && !door->is_end());
  EXPECT(letter_of(*door) == 'X' && letter_of(DoorTile(false)) == 'W');
  EXPECT(maze::letter_of(PortalTile()) == 'E');

  for (const char letter : {'S', 'X', 'W', 'E'})
    EXPECT(letter_of(*maze::make_tile(letter)) == letter);
  EXPECT(maze::make_tile('s')->is_start() && maze::make_tile('Q') == nullptr);

  std::istringstream in(" E Q");
  maze::Tile* tile = nullptr;
  EXPECT(in >> tile);
  const std::unique_ptr<maze::Tile> owner(tile);
  EXPECT(dynamic_cast<maze::EndingTile*>(tile) != nullptr);
  EXPECT((in >> tile).fail() && tile == owner.get());
}

void use_tile_maze() {
  const maze::Maze tiles(*maze::load("mazes/tiles.txt").grid());
  EXPECT(tiles.rows() == 3 && tiles.columns() == 4);
  EXPECT(tiles.tile({2, 0}).is_start() && tiles.tile({1, 3}).is_end());
  EXPECT(tiles.can_move_to_tile({1, 2}));
  EXPECT(!tiles.can_move_to_tile({1, 1}) && !tiles.can_move_to_tile({-1, 0}));
  EXPECT_THROWS(std::out_of_range, tiles.tile({3, 0}));
}

void use_nodes() {
  maze::Node hall("hall");
  maze::Node attic;
  attic.setNodeName("attic");
  EXPECT(hall.getNodeName() == "hall" && attic.getNodeName() == "attic");
  EXPECT(hall.getAttachedNode(1) == nullptr && hall.getSnakeLadderNode() == nullptr);
  hall.attachNewNode(&attic, 1);
  attic.attachSnakeLadderNode(&hall);
  EXPECT(hall.getAttachedNode(1) == &attic && attic.getAttachedNode(3) == nullptr);
  EXPECT(attic.getSnakeLadderNode() == &hall);
  EXPECT_THROWS(std::out_of_range, hall.attachNewNode(&attic, 4));
  EXPECT_THROWS(std::out_of_range, hall.getAttachedNode(-1));
}

void use_node_maze() {
  maze::NodeMaze first(*maze::load("mazes/rooms.txt").graph());
  maze::Node* const start = first.start();
  const maze::NodeMaze rooms = std::move(first);
  EXPECT(rooms.size() == 4 && rooms.start() == start && &rooms.node(0) == start);
  maze::Node* const goal = start->getAttachedNode(1)->getSnakeLadderNode()->getAttachedNode(1);
  EXPECT(goal->getNodeName() == "B2" && rooms.destination() == goal);
  EXPECT(rooms.destinations() == std::vector{goal});
  EXPECT(rooms.is_destination(goal) && !rooms.is_destination(start));
  EXPECT(rooms.place(goal) == 3 && rooms.place(nullptr) == maze::no_place);
  EXPECT_THROWS(std::out_of_range, rooms.node(4));
}

}  // namespace

void use_classes() {
  use_tiles();
  use_tile_maze();
  use_nodes();
  use_node_maze();
}
