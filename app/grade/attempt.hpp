#pragma once

#include "grade/checks.hpp"

namespace maze::grading {

/// A program's go at one trial.
struct Attempt {
  const Trial* trial = nullptr;
  Transcript transcript;
  std::vector<Mark> marks;
  bool is_flaky = false;  ///< It crashed, and then did otherwise

  [[nodiscard]] bool passes() const;
};

/// Runs and marks a trial, as `run_dialogue` does. After a crash it runs again, and the better
/// counts.
Attempt attempt_trial(const Program& program, const InputStyle& style, const Trial& trial,
                      const std::function<bool(const Transcript&)>& should_continue = {});

}  // namespace maze::grading
