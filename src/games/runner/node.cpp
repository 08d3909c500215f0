#include "maze/node.hpp"

#include <stdexcept>

#include "maze/text.hpp"

namespace maze {
namespace {

std::size_t checked(int direction) {
  if (direction < 0 || direction > 3) {
    throw std::out_of_range(
        concat("direction ", direction, " is not 0 (North), 1 (East), 2 (South) or 3 (West)"));
  }
  return static_cast<std::size_t>(direction);
}

}  // namespace

void Node::attachNewNode(Node* node, int direction) { attachedNodes[checked(direction)] = node; }

Node* Node::getAttachedNode(int direction) const { return attachedNodes[checked(direction)]; }

}  // namespace maze
