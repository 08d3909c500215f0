#pragma once

#include "grade/checks.hpp"

namespace maze::arena {

/// A program's go at one trial.
struct Attempt {
  const Trial* trial = nullptr;
  Transcript transcript;
  std::vector<Mark> marks;
  bool is_flaky = false;  ///< It crashed, and then did otherwise

  [[nodiscard]] bool passes() const;
};

/// Runs and marks a trial, as `converse` does. After a crash it runs again, and the better counts.
Attempt attempt_trial(const Program& program, const Manner& manner, const Trial& trial,
                      const std::function<bool(const Transcript&)>& is_promising = {});

}  // namespace maze::arena
