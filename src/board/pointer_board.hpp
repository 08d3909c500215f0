#pragma once

#include "maze/diagnostic.hpp"
#include "maze/node_maze.hpp"
#include "maze/tile_maze.hpp"
#include "model/form.hpp"
#include "model/geometry.hpp"
#include "model/move_rule.hpp"

// The pointer classes as boards, for the move rule to run on.
namespace maze::detail {

inline void require_playable(MazeForm form, std::size_t places) {
  if (places <= play_limit(form)) return;
  throw Error(past_limit(play_limit(form), place_noun(form)) + " for play",
              "it can still be solved, checked and drawn");
}

struct TileBoard {
  Maze maze;

  [[nodiscard]] Size size() const { return {maze.columns(), maze.rows()}; }
  [[nodiscard]] Place neighbour(Place from, Direction direction) const {
    const Position to = position_in(size(), from) + direction;
    return !is_diagonal(direction) && maze.can_move_to_tile(to) ? place_in(size(), to) : no_place;
  }
  [[nodiscard]] static Place jump(Place /*from*/) { return no_place; }
  [[nodiscard]] bool is_goal(Place place) const {
    return maze.tile(position_in(size(), place)).is_end();
  }
};

struct NodeBoard {
  NodeMaze maze;

  [[nodiscard]] Place neighbour(Place from, Direction direction) const {
    if (is_diagonal(direction)) return no_place;
    return maze.place(maze.node(from).getAttachedNode(static_cast<int>(direction)));
  }
  [[nodiscard]] Place jump(Place from) const {
    return maze.place(maze.node(from).getSnakeLadderNode());
  }
  [[nodiscard]] bool is_goal(Place place) const { return maze.is_destination(&maze.node(place)); }
};

static_assert(Board<TileBoard> && Board<NodeBoard> && Board<Grid> && Board<Graph>);

}  // namespace maze::detail
