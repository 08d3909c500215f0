#pragma once

#include "grade/grade.hpp"

// What the reports on a class share.
namespace maze::grading {

/// One line of a transcript, safe to print.
struct TranscriptLine {
  enum class Kind : std::uint8_t { printed, typed, differs, remark };

  Kind kind;
  std::string text;
};

/// A run up to a little past its first difference, whose lines are of the kind `differs`.
std::vector<TranscriptLine> transcript_lines(const Attempt& attempt);

/// `steps: expected 7, got 8`, safe to print.
std::string mark_text(const Mark& mark);

/// The checks that are marked anywhere in the kit, in order.
std::vector<Check> marked_checks(const Kit& kit);

/// On how many marked trials a check was passed.
std::size_t passes_of(const Grade& grade, Check check);

/// On how many trials a check is marked.
std::size_t uses_of(const Kit& kit, Check check);

/// The first line of its error, or that it is flaky, or nothing. It is safe to print.
std::string remark_on(const Grade& grade);

}  // namespace maze::grading
