#pragma once

#include "picture/scan/survey.hpp"

// Tells the ink that belongs to a maze from captions, arrows, frames and the table under the page.
namespace maze::detail::scan {

/// The ink without bold arrows that point into an opening or out of it. They would block or split
/// it.
Mask without_arrows(const Mask& ink, const Survey& survey);

/// The long lines that run beside each other, a corridor apart, and all that lies among them.
Mask ink_of_maze(const Mask& ink, const Survey& survey);

/// The innermost plain, closed line round the maze, or an empty picture if there is none. It is a
/// frame, unless the maze has no outer wall without it.
Mask ring_round_maze(const Mask& ink, const Survey& survey);

}  // namespace maze::detail::scan
