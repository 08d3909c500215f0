#include "maze/node_maze.hpp"

#include <algorithm>

#include "model/play_limit.hpp"

namespace maze {

NodeMaze::NodeMaze(const Graph& graph) {
  detail::require_playable(detail::MazeForm::rooms, graph.place_count());
  nodes_.resize(graph.place_count());
  const auto pointer = [this](Place room) { return room == no_place ? nullptr : &nodes_[room]; };
  for (Place room = 0; room < nodes_.size(); ++room) {
    Node& node = nodes_[room];
    node = Node(graph.name(room));
    for (const Direction direction : directions)
      node.attachNewNode(pointer(graph.neighbour(room, direction)), static_cast<int>(direction));
    node.attachSnakeLadderNode(pointer(graph.jump(room)));
  }
  if (!graph.ends().starts.empty()) start_ = pointer(graph.ends().starts.front());
  for (const Place goal : graph.ends().goals) destinations_.push_back(pointer(goal));
}

bool NodeMaze::is_destination(const Node* room) const {
  // A room file has one destination. Other formats may have many, in the order of the rooms.
  if (destinations_.size() == 1) return room == destination();
  return std::binary_search(destinations_.begin(), destinations_.end(), room,
                            std::less<const Node*>());
}

}  // namespace maze
