#include "grade/attempt.hpp"

#include <algorithm>

namespace maze::arena {

bool Attempt::passes() const { return std::ranges::all_of(marks, &Mark::ok); }

Attempt attempt_trial(const Program& program, const Manner& manner, const Trial& trial,
                      const std::function<bool(const Transcript&)>& is_promising) {
  const auto run = [&] {
    Attempt attempt{&trial, converse(program, manner, trial, is_promising), {}};
    attempt.marks = mark_trial(trial, attempt.transcript);
    return attempt;
  };
  const auto crashed = [](const Attempt& attempt) {
    return attempt.transcript.ending.kind == Ending::Kind::crashed;
  };
  const auto passed = [](const Attempt& attempt) {
    return std::ranges::count_if(attempt.marks, &Mark::ok);
  };
  Attempt first = run();
  if (!crashed(first)) return first;
  Attempt second = run();
  first.is_flaky = second.is_flaky = !crashed(second) || passed(first) != passed(second);
  return passed(first) > passed(second) ? std::move(first) : std::move(second);
}

}  // namespace maze::arena
