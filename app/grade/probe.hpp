#pragma once

#include "grade/attempt.hpp"

namespace maze::grading {

/// What came of trying the ways to drive a program.
struct Probe {
  InputStyle style;  ///< The one that got furthest
  Attempt attempt;   ///< How it went
  bool works = false;
  bool is_flaky = false;
};

/// Tries input styles on the trials, the likeliest first, until the program makes moves.
/// It gives up after five runs that ran out of time, or as much time in all.
Probe probe_program(const Program& program, const std::vector<Trial>& trials);

}  // namespace maze::grading
