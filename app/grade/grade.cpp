#include "grade/grade.hpp"

#include <algorithm>

#include "grade/probe.hpp"
#include "maze/diagnostic.hpp"
#include "maze/text.hpp"
#include "platform/process/temporary_folder.hpp"

namespace maze::grading {
namespace {

std::string why_not_driven(const Attempt& best) {
  const Transcript& transcript = best.transcript;
  const std::string said = process::last_line(transcript.exchanges.back().reply);
  return concat("it cannot be driven: ",
                shows_expected(*best.trial, transcript, 0)
                    ? "it shows the start, but no spelling of a move moves it"
                    : "no way of giving it the maze makes it show the start",
                "; it ", describe(transcript.ending),
                said.empty() ? "" : ", and last printed " + said);
}

/// Whether the first run that failed, other than by a crash, goes otherwise a second time.
bool fails_by_chance(const Program& program, const InputStyle& style,
                     const std::vector<Attempt>& attempts) {
  const auto failed = std::ranges::find_if(attempts, [](const Attempt& attempt) {
    return !attempt.passes() && attempt.transcript.ending.kind != process::Ending::Kind::crashed;
  });
  return failed != attempts.end() &&
         !std::ranges::equal(failed->marks, attempt_trial(program, style, *failed->trial).marks, {},
                             &Mark::ok, &Mark::ok);
}

void mark_program(const Program& program, const Kit& kit, Grade& grade) {
  Probe probe = probe_program(program, kit.probes);
  grade.style = describe(probe.style);
  grade.is_flaky = probe.is_flaky;
  if (!probe.works) {
    grade.error = why_not_driven(probe.attempt);
    grade.best_probe = std::move(probe.attempt);
    return;
  }
  for (const Trial& trial : kit.trials) {
    const Attempt& attempt =
        grade.attempts.emplace_back(attempt_trial(program, probe.style, trial));
    grade.is_flaky = grade.is_flaky || attempt.is_flaky;
    if (trial.layout == probe.attempt.trial->layout && attempt.passes() != probe.attempt.passes())
      grade.is_flaky = true;
    if (trial.is_marked)
      grade.passed += static_cast<std::size_t>(std::ranges::count_if(attempt.marks, &Mark::ok));
  }
  grade.is_flaky = grade.is_flaky || fails_by_chance(program, probe.style, grade.attempts);
}

}  // namespace

Grade grade_submission(const std::string& submission, const Kit& kit, const GradeOptions& options) {
  Grade grade{submission};
  for (const Trial& trial : kit.trials) grade.total += trial.is_marked ? trial.checks.size() : 0;
  try {
    const process::TemporaryFolder build_area;
    mark_program(prepare_submission(submission, options, build_area.path()), kit, grade);
  } catch (const CannotRun& error) {
    grade.error = error.what();
  } catch (const Error& error) {
    grade = {submission, 0, grade.total};
    grade.error = "it could not be marked: " + error.cause().message;
  }
  if (options.sandbox != nullptr && grade.error.find("Permission denied") != std::string::npos) {
    grade.error.insert(std::min(grade.error.find('\n'), grade.error.size()),
                       "; it is confined, and --allow PATH lets it read more");
  }
  return grade;
}

}  // namespace maze::grading
