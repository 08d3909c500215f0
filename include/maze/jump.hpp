#pragma once

#include <string_view>

#include "maze/place.hpp"

namespace maze {

/// What a jump is called. Both kinds move a player in the same way.
enum class JumpKind : std::uint8_t { ladder, snake };

/// `Ladder` or `Snake`.
constexpr std::string_view name_of(JumpKind kind) {
  return kind == JumpKind::ladder ? "Ladder" : "Snake";
}

/// A snake or a ladder from one room to another.
struct Jump {
  Place from = no_place;
  Place to = no_place;
  JumpKind kind = JumpKind::ladder;

  friend bool operator==(const Jump&, const Jump&) = default;
};

}  // namespace maze
