#pragma once

#include <functional>

#include "grade/kit/trial.hpp"

// What the two kits share. Each draws mazes and scripts at random until one fits its purpose.
namespace maze::grading {

/// Calls `draw` until it gives a trial.
Trial first_fit(const std::function<std::optional<Trial>()>& draw);

/// A lone player's shortest way from the start by some places to the first goal. It is empty if
/// there is none.
Script script_via(const Layout& layout, std::vector<Place> places);

/// Whether every direction is in it.
bool has_every_direction(const Script& script);

/// A lone player's trial with the nonsense word before each move.
std::optional<Trial> with_nonsense(const std::optional<Trial>& trial);

/// A lone player's trial with a blocked move before each move, of those that `is_wanted`.
/// Nothing unless every direction is then refused somewhere.
std::optional<Trial> with_blocked_moves(const std::optional<Trial>& trial,
                                        const std::function<bool(Place, Direction)>& is_wanted);

}  // namespace maze::grading
