#pragma once

#include <vector>

#include "maze/graph.hpp"
#include "maze/node.hpp"

namespace maze {

/// The runner's maze as it is played: one dynamic array of rooms that point at each other.
/// It can be moved, which keeps every pointer valid, but not copied.
class NodeMaze {
 public:
  /// Throws `Error` past `limits::played_rooms`.
  explicit NodeMaze(const Graph& graph);
  NodeMaze(const NodeMaze&) = delete;
  NodeMaze& operator=(const NodeMaze&) = delete;
  NodeMaze(NodeMaze&&) noexcept = default;
  NodeMaze& operator=(NodeMaze&&) noexcept = default;
  ~NodeMaze() = default;

  /// The number of rooms.
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  /// Throws `std::out_of_range` if there is no such room.
  [[nodiscard]] const Node& node(Place room) const { return nodes_.at(room); }
  /// The index of one of these rooms, and `no_place` for null.
  [[nodiscard]] Place place(const Node* room) const {
    return room == nullptr ? no_place : static_cast<Place>(room - nodes_.data());
  }

  /// The first start, or null.
  [[nodiscard]] Node* start() const { return start_; }
  /// The first destination, or null.
  [[nodiscard]] Node* destination() const {
    return destinations_.empty() ? nullptr : destinations_.front();
  }
  [[nodiscard]] const std::vector<Node*>& destinations() const { return destinations_; }
  [[nodiscard]] bool is_destination(const Node* room) const;

 private:
  std::vector<Node> nodes_;  // never resized, as the rooms point into it
  Node* start_ = nullptr;
  std::vector<Node*> destinations_;
};

}  // namespace maze
