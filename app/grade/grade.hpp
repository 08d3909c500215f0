#pragma once

#include "grade/attempt.hpp"
#include "grade/kit/kit.hpp"
#include "grade/submission.hpp"

namespace maze::grading {

/// One submission's result. It points into the kit.
struct Grade {
  std::string submission;  ///< The path as given
  std::size_t passed = 0;
  std::size_t total = 0;
  std::vector<Attempt> attempts{};  ///< One for each trial, unless there is an error
  std::string style{};              ///< How it was driven, in words
  bool is_flaky = false;
  std::string error{};  ///< Why it was not marked: a line, and then any of the program's own text
  std::optional<Attempt> best_probe{};  ///< Of a program that could not be driven

  [[nodiscard]] bool is_perfect() const { return error.empty() && passed == total; }
};

/// Builds a submission, finds out how it is driven, and marks it on each trial.
Grade grade_submission(const std::string& submission, const Kit& kit, const GradeOptions& options);

}  // namespace maze::grading
