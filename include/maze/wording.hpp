#pragma once

#include <functional>
#include <string>

#include "maze/match.hpp"

// The texts that line mode, the history and the other front ends share.
namespace maze {

enum class Spacing : std::uint8_t { roomy, compact };

/// Whether the board is too large to be printed again for every move that nobody has to choose.
bool has_large_board(const Match& match);

/// The race's board with numbered rows and columns and a `P` on each player.
/// Tiles that `is_seen` denies are shown as `?`.
std::string board_text(const Match& match, Spacing spacing,
                       const std::function<bool(Place)>& is_seen = {});

class BrailleShape;
class Sight;

/// A shape with a `P` on each player and an `E` on each goal. Of a large one, it is the part around
/// the player whose turn it is.
std::string board_text(const BrailleShape& shape, const Sight& sight);

/// `player 1 position : (0, 2)`
std::string position_text(const Match& match, int player);

/// `up` in the race, `North` in the runner.
std::string_view direction_text(const Layout& layout, Direction direction);

/// A word as one move. Only on a shape can it be a diagonal.
inline std::optional<Direction> parse_move(const Layout& layout, std::string_view word) {
  return layout.shape() != nullptr ? parse_compass_point(word) : parse_direction(word);
}

/// `North or East`, or for the race `up, right or down`.
std::string exits_text(const Match& match, int player);

/// `Player 1 Won!`, `Players 1 and 2 Won!` or `Nobody won.`
std::string result_text(const std::vector<int>& winners);
inline std::string result_text(const Match& match) { return result_text(match.winners()); }

/// Why a move is blocked, as in `there is a wall`.
std::string_view obstacle_text(const Match& match, int player, Direction direction);

/// `You cannot go down: there is a wall. You can go right.`
std::string blocked_text(const Match& match, int player, Direction direction);

/// `12 moves (shortest 10), 1 hint`
std::string score_text(const Player& player, std::optional<std::size_t> shortest);

/// `a Ladder from C1 to E3, then a Snake to A1`
std::string jumps_text(const Layout& layout, const std::vector<Jump>& jumps);

class Session;

/// `Player 1 goes East and takes a Ladder from C1 to E3`
std::string step_text(const Session& session, const Step& step);

// The runner prints these, and an answer may be that output.
inline constexpr std::string_view runner_welcome =
    "Welcome to the Maze Runner with Snakes and Ladders";
inline constexpr std::string_view visited_label = "The nodes you visited are:";
inline constexpr std::string_view shortest_label = "The shortest route takes";

inline constexpr std::string_view no_route_warning =
    "no start has a route to a goal, but you can still explore";

/// Why a player is passed over, as in `has no legal move`.
std::string_view status_text(PlayerStatus status);

}  // namespace maze
