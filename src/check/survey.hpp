#pragma once

#include <vector>

#include "maze/check.hpp"
#include "maze/jump.hpp"

namespace maze::detail {

/// No list of a `Survey` is longer than this, nor are all its routes together.
inline constexpr std::size_t most_surveyed = 25'000;

/// Where a finding lies.
struct Site {
  std::vector<Place> places{};  ///< What it is about; nothing for a reader's note
  std::vector<Place> region{};  ///< All that a player who is stuck in those can still get to
};

/// What `check` finds, with all that it takes to show that on the maze.
struct Survey {
  CheckResult result;
  std::vector<Site> sites{};  ///< One for each finding
  std::vector<Jump> jumps{};
  std::vector<std::vector<Place>>
      routes{};  ///< As `trace` gives them, from the starts that have one
};

/// Leaves the regions, jumps and routes empty, and so costs no more than `check`.
Survey check_with_places(const Document& document, const Progress& progress = {});

Survey survey(const Document& document, const Progress& progress = {});

}  // namespace maze::detail
