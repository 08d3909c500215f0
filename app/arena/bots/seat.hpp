#pragma once

#include <string>

#include "game/session.hpp"
#include "maze/diagnostic.hpp"

namespace maze::arena {

/// Gives a seat of an ordinary game to a bot of the `json` protocol, which starts on its first
/// turn in each maze and ends with the session. The game, and so its save, knows the seat as an
/// explorer's, and the explorer does play it if the program fails. `warn` then hears why.
void seat_program(detail::Session& session, int seat, const std::string& command, const Warn& warn);

}  // namespace maze::arena
