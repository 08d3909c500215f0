#pragma once

#include <functional>
#include <string>

#include "maze/match.hpp"

// The texts that line mode, the history and the other front ends share.
namespace maze::detail {

enum class Spacing : std::uint8_t { roomy, compact };

/// The race's board with numbered rows and columns and a `P` on each player.
/// Tiles that `is_seen` denies are shown as `?`.
std::string board_text(const Match& match, Spacing spacing,
                       const std::function<bool(Place)>& is_seen = {});

/// `player 1 position : (0, 2)`
std::string position_text(const Match& match, int player);

/// `up` in the race, `North` in the runner.
std::string_view direction_text(Game game, Direction direction);

/// `North or East`, or for the race `up, right or down`.
std::string exits_text(const Match& match, int player);

/// `Player 1 Won!`, `Players 1 and 2 Won!` or `Nobody won.`
std::string result_text(const Match& match);

/// Why a player is passed over, as in `has no legal move`.
std::string_view status_text(Status status);

}  // namespace maze::detail
