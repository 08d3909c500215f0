// The result of `check` with the places that it is about, for showing it on the maze.
#pragma once

#include <vector>

#include "maze/check.hpp"
#include "maze/jump.hpp"

namespace maze::detail {

/// No list of a `CheckDetails` is longer than this, nor are all its routes together, so that the
/// report on a huge maze stays small enough for a page to load.
inline constexpr std::size_t most_listed_places = 25'000;

/// Where a finding lies.
struct FindingPlace {
  std::vector<Place> places{};  ///< What it is about; nothing for a reader's note
  std::vector<Place> region{};  ///< All that a player who is stuck in those can still get to
};

/// What `check` finds, with all that it takes to show that on the maze.
struct CheckDetails {
  CheckResult result;
  std::vector<FindingPlace> sites{};  ///< One for each finding
  std::vector<Jump> jumps{};
  /// As `trace` gives them, from the starts that have one.
  std::vector<std::vector<Place>> routes{};
};

/// Leaves the regions, jumps and routes empty, and so costs no more than `check`.
CheckDetails check_with_places(const Document& document, const Progress& progress = {});

/// Fills in everything, which takes further searches.
CheckDetails check_in_detail(const Document& document, const Progress& progress = {});

}  // namespace maze::detail
