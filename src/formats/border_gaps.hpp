#pragma once

#include "formats/readers.hpp"

namespace maze::detail {

/// The tiles on the edge, clockwise from the top left.
std::vector<Place> border_of(const Grid& grid);

/// Fills in the ends that are `missing` from the places at the gaps in a maze's border, given in
/// reading order. Returns whether the gaps settle it, and then notes what was taken.
bool take_gaps(std::vector<Place> gaps, WantedEnds missing, Size size, Ends& ends, Report& report);

/// Reports that the gaps do not settle the ends. `marks` says how this format marks them.
void report_unsettled(std::size_t gaps, WantedEnds missing, std::string_view marks, Report& report);

/// The grid with the wanted ends that it lacks taken from the gaps in its outer wall. A wide gap
/// counts once, at its middle.
Grid with_gaps_as_ends(const Grid& grid, WantedEnds wanted, std::string_view marks, Report& report);

}  // namespace maze::detail
