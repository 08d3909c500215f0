#pragma once

#include <string>

#include "maze/session.hpp"

// What line mode prints, in the order of a game. Each text is made of whole lines.
namespace maze::detail {

/// The one line that says what to type.
std::string instruction_text(const Layout& layout);

/// The runner's banner, and who is out of the game before it starts.
std::string opening_text(const Session& session);

/// Whether the board is printed before this player's move. For a bot it is left out if it is
/// large, or if the bot's moves are hidden.
bool shows_board(const Session& session, int player);

/// `player 1 position : (0, 0)`, or `You are currently in Node A1 of the Maze Runner, …`
std::string prompt_text(const Session& session, int player);

std::string help_text(const Layout& layout);
std::string hint_text(const Layout& layout, std::optional<Direction> best);
std::string unknown_word_text(const Match& match, int player, std::string_view word);

/// The empty line between two boards.
std::string end_of_turn_text(const Match& match);
/// What there is to tell of the last move, with the end of its turn.
std::string move_text(const Session& session, bool is_secret);

/// Who won, in the runner by which rooms, and who used hints.
std::string ending_text(const Session& session);

}  // namespace maze::detail
