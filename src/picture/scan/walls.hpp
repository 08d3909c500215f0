#pragma once

#include "picture/scan/survey.hpp"

// Decides which lines are walls. The corridors of a maze hang together, so a faint line is a wall
// if they still do with it, and a line that chops them into cells is only a ruling.
namespace maze::detail::scan {

struct Walls {
  Mask sure;
  Mask doubtful;  ///< Faint lines that are like the stains in the picture; may be empty
};

/// The walls, and whatever else in the picture looks like them, without specks.
Walls find_walls(const Contrast& contrast, const Survey& survey);

}  // namespace maze::detail::scan
