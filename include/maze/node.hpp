#pragma once

#include <array>
#include <string>
#include <utility>

namespace maze {

/// One room of the runner's maze. It does not own the rooms that it points to.
/// Directions are 0 for North, 1 East, 2 South and 3 West; any other throws `std::out_of_range`.
// NOLINTBEGIN(readability-identifier-naming): the rules of the game fix these spellings.
class Node {
 public:
  Node() = default;
  explicit Node(std::string newName) { setNodeName(std::move(newName)); }

  void setNodeName(std::string newName) { name = std::move(newName); }
  [[nodiscard]] std::string getNodeName() const { return name; }

  /// Makes a passage from this room, and none back.
  void attachNewNode(Node* node, int direction);
  /// The room that way, or null.
  [[nodiscard]] Node* getAttachedNode(int direction) const;

  void attachSnakeLadderNode(Node* node) { snakeOrLadderNodes = node; }
  /// Where this room's jump leads, or null.
  [[nodiscard]] Node* getSnakeLadderNode() const { return snakeOrLadderNodes; }

 private:
  std::string name;
  std::array<Node*, 4> attachedNodes{};
  Node* snakeOrLadderNodes = nullptr;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace maze
