#pragma once

#include <string>

#include "game/session.hpp"

// The longer things that line mode says.
namespace maze::detail {

/// What the runner opens with.
std::string banner_text();

/// The one line that says what to type.
std::string instruction_text(const Layout& layout);

/// The answer to `help`.
std::string help_text(const Layout& layout);

/// `You are currently in Node C1 of the Maze Runner, and you have taken a Ladder to Node E3`
std::string whereabouts_text(const Session& session, int player);

/// Who won, in the runner by which rooms, and who used hints.
std::string ending_text(const Session& session);

}  // namespace maze::detail
