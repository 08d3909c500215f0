#include <iostream>
#include <memory>

#include "arena/report/report.hpp"
#include "base/file.hpp"
#include "base/text.hpp"
#include "cli/child_options.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/maze_input.hpp"
#include "cli/seed.hpp"

namespace maze::cli {
namespace {

struct GradeSettings {
  std::optional<Game> game;
  arena::Procedure procedure;
  std::vector<std::string> mazes;
  std::optional<std::uint64_t> seed;
  std::string only;
  int jobs = arena::usual_jobs();
  std::string kit_folder;
  std::vector<std::string> reports;
  bool json = false;
};

arena::Kit kit_for(const GradeSettings& settings) {
  // Without a seed, a student's own run is the same as the teacher's.
  const std::uint64_t seed = settings.seed.value_or(1);
  arena::Kit kit = settings.game == Game::race ? arena::race_kit(seed) : arena::runner_kit(seed);
  for (const std::string& maze : settings.mazes)
    kit.trials.push_back(arena::own_trial(maze, MazeInput().open(maze).layout, *settings.game));
  if (settings.only.empty()) return kit;

  std::vector<std::string> names;
  names.reserve(kit.trials.size());
  for (const arena::Trial& trial : kit.trials) names.push_back(detail::printable(trial.name));
  std::erase_if(kit.trials, [&](const arena::Trial& trial) { return trial.name != settings.only; });
  if (kit.trials.empty())
    throw Error("the kit has no maze " + detail::quote(settings.only),
                "it has " + detail::listed(names));
  return kit;
}

std::string repeat_command(const GradeSettings& settings, const std::string& submission,
                           const std::string& maze) {
  const arena::Procedure usual;
  const arena::Procedure& procedure = settings.procedure;
  std::string line =
      "maze grade " + detail::shell_word((submission.starts_with('-') ? "./" : "") + submission);
  const auto add = [&line](bool is_needed, std::string_view option, std::string_view value) {
    if (is_needed) line += detail::concat(' ', option, ' ', detail::shell_word(value));
  };
  add(true, "--game", name_of(*settings.game));
  add(!procedure.build.empty(), "--build", procedure.build);
  add(!procedure.run.empty(), "--run", procedure.run);
  add(settings.seed.has_value(), "--seed", std::to_string(settings.seed.value_or(0)));
  add(procedure.timeout != usual.timeout, "--timeout",
      fmt::format("{:g}", seconds_in(procedure.timeout)));
  add(procedure.memory != usual.memory, "--memory",
      std::to_string(procedure.memory / arena::megabyte));
  add(std::ranges::count(settings.mazes, maze) > 0, "--maze", maze);
  add(!maze.empty(), "--only", maze);
  return line;
}

std::string report_kind(const std::string& file) {
  return detail::folded(std::filesystem::path(file).extension().string());
}

void refuse_bad_usage(const GradeSettings& settings, const Arguments& submissions) {
  if (!settings.game)
    throw Error("maze grade needs to know the assignment", "add --game runner or --game race");
  if (submissions.empty() && settings.kit_folder.empty()) {
    throw Error("maze grade needs SUBMISSION...",
                settings.mazes.empty()
                    ? "try: maze grade class/* --game runner"
                    : "name them before --maze, which takes all the names after it");
  }
  for (const std::string& report : settings.reports) {
    if (report_kind(report) != ".csv" && report_kind(report) != ".html")
      throw Error(detail::quote(report) + " is no kind of report", "end its name in .csv or .html");
    detail::require_writable(report);
  }
}

std::vector<arena::Grade> mark_class(const GradeSettings& settings, const Arguments& submissions,
                                     const arena::Kit& kit) {
  std::vector<arena::Grade> grades(submissions.size());
  std::size_t told = 0;
  const Progress progress = progress_bar();
  const auto tell_finished = [&](std::size_t done, std::size_t done_in_order) {
    for (; told < done_in_order; ++told) {
      clear_progress();
      std::cout << (settings.json ? grade_json(grades[told])
                                  : grade_text(grades[told], !settings.only.empty()))
                << std::flush;
    }
    if (progress)
      progress("Marking", static_cast<double>(done) / static_cast<double>(grades.size()));
  };
  arena::run_jobs(
      grades.size(), settings.jobs,
      [&](std::size_t i) { grades[i] = grade_submission(submissions[i], kit, settings.procedure); },
      tell_finished);
  return grades;
}

Answer run(const GradeSettings& settings, const Arguments& submissions) {
  refuse_bad_usage(settings, submissions);
  const arena::Kit kit = kit_for(settings);
  if (!settings.kit_folder.empty()) write_kit(kit, settings.kit_folder);
  const std::vector<arena::Grade> grades = mark_class(settings, submissions, kit);
  for (const std::string& report : settings.reports) {
    write_output(report, [&](std::ostream& out) {
      if (report_kind(report) == ".csv") return write_gradebook(out, grades, kit);
      write_class_page(out, grades, kit, std::bind_front(repeat_command, std::cref(settings)));
    });
  }
  return std::ranges::all_of(grades, &arena::Grade::is_perfect) ? yes : no;
}

}  // namespace

Command grade_command() {
  const auto settings = std::make_shared<GradeSettings>();
  Option mazes =
      texts("--maze", "FILE...", "Mark on these mazes as well as the kit's", settings->mazes);
  mazes.takes_many = true;
  return {
      "grade",
      "Mark students' programs for the runner or the race",
      {"SUBMISSION...", 0, any_number},
      {choice("--game", "GAME", "The assignment", settings->game,
              std::array{Game::runner, Game::race}),
       text("--build", "COMMAND", "Build each folder's copy with this, not with g++",
            settings->procedure.build),
       text("--run", "COMMAND", "Run each submission with this, where {} stands for its program",
            settings->procedure.run),
       mazes, seed_option("Choose another kit of mazes; by default 1", settings->seed),
       text("--only", "NAME", "Mark on this one maze, and show the transcript", settings->only),
       timeout_option("The seconds that one run may take", settings->procedure.timeout),
       memory_option(settings->procedure.memory), jobs_option(settings->jobs),
       text("--kit", "DIR", "Write the kit's mazes, moves and answers here", settings->kit_folder),
       texts("--output", "FILE", "Write a gradebook (.csv) or a report (.html); repeat it for both",
             settings->reports),
       flag("--json", "Print JSON, a line for each submission", settings->json)},
      {{"maze grade class/* --game runner", "Mark a class"},
       {"maze grade class/* --game runner -o marks.csv -o marks.html",
        "Keep a gradebook, and the evidence for each failure"},
       {"maze grade --game race --kit handout", "Write the mazes, moves and answers to hand out"}},
      [settings](const Arguments& submissions) { return run(*settings, submissions); }};
}

}  // namespace maze::cli
