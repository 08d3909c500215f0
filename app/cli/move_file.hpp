#pragma once

#include <iosfwd>

#include "cli/json.hpp"

namespace maze::cli {

/// Plays a file of moves through a maze, up to the first illegal one.
///
/// Separate words are moves as they would be typed, by the players in turn. A word of many letters
/// such as `EEES` is the whole route of one start, as are the routes in the output of `solve`.
Verdict verify_moves(std::istream& in, const std::string& name, const Layout& layout,
                     const Rules& rules);

Verdict verdict_of(const Match& match);

}  // namespace maze::cli
