#pragma once

#include <filesystem>

#include "grade/kit/trial.hpp"

namespace maze::grading {

/// The trials that a submission is marked on.
struct Kit {
  std::vector<Trial> trials;
  /// The plainest trials, on which to find out how a program is driven; the best comes first.
  std::vector<Trial> probes;
  std::uint64_t seed = 0;
};

/// The same seed gives the same kit.
Kit runner_kit(std::uint64_t seed);
Kit race_kit(std::uint64_t seed);

/// A trial on a teacher's own maze, in which everybody takes a shortest route.
/// Throws an `Error` that names the maze if it does not suit the assignment.
Trial own_trial(const std::string& name, const Layout& layout, Game game);

/// Writes each trial's `NAME.txt`, `NAME.moves` and `NAME.answer` into a folder.
void write_kit(const Kit& kit, const std::filesystem::path& folder);

}  // namespace maze::grading
