#include "grade/report/excerpt.hpp"

#include <algorithm>
#include <set>

#include "maze/text.hpp"

namespace maze::grading {

std::vector<TranscriptLine> transcript_lines(const Attempt& attempt) {
  using Kind = TranscriptLine::Kind;
  constexpr std::size_t most_before = 60;
  constexpr std::size_t most_after = 2;
  const std::vector<Exchange>& exchanges = attempt.transcript.exchanges;
  const Mark* first = nullptr;
  for (const Mark& mark : attempt.marks) {
    if (!mark.ok && (first == nullptr || mark.after_moves < first->after_moves)) first = &mark;
  }
  const std::size_t focus = std::min(
      exchanges.size() - 1,
      first == nullptr ? SIZE_MAX : attempt.transcript.first_move + first->after_moves - 1);
  const std::size_t begin = focus - std::min(focus, most_before);
  const std::size_t end = std::min(exchanges.size(), focus + 1 + most_after);

  std::vector<TranscriptLine> lines;
  if (begin > 0) lines.push_back({Kind::remark, "[the beginning is left out]"});
  for (std::size_t i = begin; i < end; ++i) {
    const bool has_difference = first != nullptr && i == focus;
    const bool differs = has_difference && first->check != Check::history;
    if (i > 0) lines.push_back({Kind::typed, exchanges[i].typed});
    for (std::string& line : shown_lines(exchanges[i].reply, i == focus ? 120 : 40))
      lines.push_back({differs ? Kind::differs : Kind::printed, std::move(line)});
    if (has_difference)
      lines.push_back({Kind::remark, "First difference, in " + mark_text(*first)});
  }
  lines.push_back({Kind::remark, concat(end < exchanges.size() ? "[later, " : "[", "the program ",
                                        describe(attempt.transcript.ending), ']')});
  return lines;
}

std::string mark_text(const Mark& mark) {
  return printable(concat(name_of(mark.check), ": expected ", mark.expected, ", got ", mark.got));
}

std::vector<Check> marked_checks(const Kit& kit) {
  std::set<Check> checks;
  for (const Trial& trial : kit.trials) {
    if (trial.is_marked) checks.insert(trial.checks.begin(), trial.checks.end());
  }
  return {checks.begin(), checks.end()};
}

std::size_t passes_of(const Grade& grade, Check check) {
  std::size_t passes = 0;
  for (const Attempt& attempt : grade.attempts) {
    for (const Mark& mark : attempt.marks)
      passes += attempt.trial->is_marked && mark.check == check && mark.ok ? 1U : 0U;
  }
  return passes;
}

std::size_t uses_of(const Kit& kit, Check check) {
  return static_cast<std::size_t>(std::ranges::count_if(kit.trials, [check](const Trial& trial) {
    return trial.is_marked && std::ranges::count(trial.checks, check) > 0;
  }));
}

std::string remark_on(const Grade& grade) {
  if (!grade.error.empty()) return printable(grade.error.substr(0, grade.error.find('\n')));
  return grade.is_flaky ? "flaky: it does not always do the same" : "";
}

}  // namespace maze::grading
