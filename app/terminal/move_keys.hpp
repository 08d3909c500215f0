#pragma once

#include <optional>
#include <vector>

#include "terminal/terminal.hpp"

// Which keys move a player.
namespace maze::terminal {

/// The arrows, the letters of line mode, and the number pad with or without Num Lock.
std::optional<Direction> direction_of(Key key);

/// For the second person on a keyboard.
std::optional<Direction> wasd_direction_of(Key key);

/// The exits that a key for a direction can mean: that one, or if it is shut, the diagonals on
/// either side. So the arrows are enough for most of a shape.
std::vector<Direction> exits_toward(Direction direction, const std::vector<Direction>& exits);

/// The key of the number pad for a direction.
char digit_of(Direction direction);

}  // namespace maze::terminal
