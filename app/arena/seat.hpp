#pragma once

#include <memory>
#include <string>

#include "maze/diagnostic.hpp"
#include "maze/session.hpp"
#include "platform/process/sandbox.hpp"

namespace maze::arena {

/// Gives a seat of an ordinary game to a bot of the `json` protocol, which starts on its first
/// turn in each maze and ends with the session. The game, and so its save, knows the seat as an
/// explorer's, and the explorer does play it if the program fails. `warn` then hears why.
/// Without a sandbox, the program has all our rights.
void seat_program(Session& session, int seat, const std::string& command, const Warn& warn,
                  std::shared_ptr<const process::Sandbox> sandbox);

}  // namespace maze::arena
