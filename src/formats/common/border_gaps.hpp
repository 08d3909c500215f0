#pragma once

#include "formats/common/readers.hpp"

namespace maze::detail {

/// The tiles on the edge, clockwise from the top left.
std::vector<Place> border_of(Size size);

/// One place for each gap in the border: a mark that stands in it, or else its middle.
std::vector<Place> gaps_of(const Grid& grid);

/// Notes where the ends that were `missing` now are, after the words that say why.
void note_ends(std::string_view why, WantedEnds missing, Size size, const Ends& ends,
               Report& report);

/// Fills in the ends that are `missing` from the places at the gaps in a maze's border, given in
/// reading order. Returns whether the gaps settle it, and then notes what was taken.
bool take_gaps(std::vector<Place> gaps, WantedEnds missing, Size size, Ends& ends, Report& report);

/// Reports that the gaps do not settle the ends. `marks` says how this format marks them.
void report_unsettled(std::size_t gaps, WantedEnds missing, std::string_view marks, Report& report);

/// Fills in the wanted ends from the gaps, or reports that they do not tell.
void take_gaps_or_report(const std::vector<Place>& gaps, WantedEnds wanted, Size size, Ends& ends,
                         Report& report);

/// The bottom left cell, and the one to four cells at the centre.
Ends micromouse_ends(Size cells);

/// Fills in the ends that are `missing` as micromouse has them, with a note.
void take_micromouse_ends(WantedEnds missing, Size cells, Ends& ends, Report& report);

/// The grid with the wanted ends that it lacks taken from the gaps in its outer wall. A wide gap
/// counts once, at its middle.
Grid with_gaps_as_ends(const Grid& grid, WantedEnds wanted, std::string_view marks, Report& report);

}  // namespace maze::detail
