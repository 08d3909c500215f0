#include <iostream>
#include <memory>

#include "cli/claims.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/maze_input.hpp"
#include "cli/programs/child_options.hpp"
#include "cli/seed.hpp"
#include "grade/report/report.hpp"
#include "maze/files.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "platform/process/named_files.hpp"

namespace maze::cli {
namespace {

struct GradeSettings {
  std::optional<Game> game;
  grading::GradeOptions options;
  SandboxOptions sandbox;
  std::vector<std::string> mazes;
  std::optional<std::uint64_t> seed;
  std::string only;
  int jobs = process::usual_jobs();
  std::string kit_folder;
  std::vector<std::string> reports;
  bool json = false;
};

/// The seed of the kit to hand out. Marks on it could be had by printing its answers.
constexpr std::uint64_t handout_seed = 1;

grading::Kit kit_for(const GradeSettings& settings, std::uint64_t seed) {
  grading::Kit kit =
      settings.game == Game::race ? grading::race_kit(seed) : grading::runner_kit(seed);
  for (const std::string& maze : settings.mazes)
    kit.trials.push_back(grading::own_trial(maze, MazeInput().open(maze).layout, *settings.game));
  if (settings.only.empty()) return kit;

  std::vector<std::string> names;
  names.reserve(kit.trials.size());
  for (const grading::Trial& trial : kit.trials) names.push_back(printable(trial.name));
  std::erase_if(kit.trials,
                [&](const grading::Trial& trial) { return trial.name != settings.only; });
  if (kit.trials.empty())
    throw Error("the kit has no maze " + quote(settings.only), "it has " + listed(names));
  return kit;
}

std::string repeat_command(const GradeSettings& settings, std::uint64_t seed,
                           const std::string& submission, const std::string& maze) {
  const grading::GradeOptions usual;
  const grading::GradeOptions& options = settings.options;
  std::string line =
      "maze grade " + shell_word((submission.starts_with('-') ? "./" : "") + submission);
  const auto add = [&line](bool is_needed, std::string_view option, std::string_view value) {
    if (is_needed) line += concat(' ', option, ' ', shell_word(value));
  };
  add(true, "--game", name_of(*settings.game));
  add(!options.build.empty(), "--build", options.build);
  add(!options.run.empty(), "--run", options.run);
  for (const std::string& path : settings.sandbox.allowed) add(true, "--allow", path);
  if (!settings.sandbox.is_confined) line += " --no-sandbox";
  add(true, "--seed", std::to_string(seed));
  add(options.timeout != usual.timeout, "--timeout",
      fmt::format("{:g}", seconds_in(options.timeout)));
  add(options.memory != usual.memory, "--memory",
      std::to_string(options.memory / process::megabyte));
  add(std::ranges::count(settings.mazes, maze) > 0, "--maze", maze);
  add(!maze.empty(), "--only", maze);
  return line;
}

std::string grade_json(const grading::Grade& grade, std::uint64_t seed) {
  Json json{{"submission", grade.submission},
            {"passed", grade.passed},
            {"total", grade.total},
            {"checks", Json::array()}};
  for (const grading::Attempt& attempt : grade.attempts) {
    for (const grading::Mark& mark : attempt.marks) {
      json["checks"].push_back({{"maze", attempt.trial->name},
                                {"check", name_of(mark.check)},
                                {"ok", mark.ok},
                                {"expected", mark.expected},
                                {"got", mark.got}});
      if (!attempt.trial->is_marked) json["checks"].back()["marked"] = false;
    }
  }
  if (grade.is_flaky) json["flaky"] = true;
  if (!grade.error.empty()) json["error"] = grade.error;
  json["seed"] = seed;
  return line_of(json);
}

std::string report_kind(const std::string& file) {
  return folded(std::filesystem::path(file).extension().string());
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
      throw Error(quote(report) + " is no kind of report", "end its name in .csv or .html");
  }
}

void claim_files(const GradeSettings& settings, const Arguments& submissions) {
  std::vector<std::string> outputs = settings.reports;
  if (!settings.kit_folder.empty()) outputs.push_back(settings.kit_folder);
  for (const std::string& submission : submissions) {
    claim_input(submission, "a submission");
    if (!grading::link_on_way_to(submission, {}).empty()) continue;
    const std::filesystem::path folder = resolved(submission);
    for (const std::string& output : outputs) {
      if (is_directory(folder) && process::is_within(resolved(output), folder))
        throw Error(concat(quote(output), " is inside the submission ", quote(submission)),
                    "write it somewhere else");
    }
  }
  for (const auto& file :
       process::files_named_in(settings.options.run, process::RunsIn::current_folder))
    claim_input(file, "a file that --run names");
  for (const auto& file :
       process::files_named_in(settings.options.build, process::RunsIn::other_folder))
    claim_input(file, "a file that --build names");
  for (const std::string& report : settings.reports) claim_output(report);
}

/// The submissions, their copies and all that holds answers stay closed, wherever they lie.
process::Policy class_policy(const GradeSettings& settings, const Arguments& submissions) {
  process::Policy policy;
  for (const std::string& command : {settings.options.build, settings.options.run})
    std::ranges::move(process::files_named_in(command, process::RunsIn::other_folder),
                      back_inserter(policy.named));
  const std::filesystem::path class_folder = grading::class_folder_of(submissions);
  policy.private_folders = {class_folder};
  policy.secrets = {std::filesystem::temp_directory_path(), settings.kit_folder};
  policy.secrets.insert(policy.secrets.end(), settings.reports.begin(), settings.reports.end());
  // What a student's link leads to is not closed, or a link to /usr would fail the whole class.
  std::ranges::copy_if(submissions, back_inserter(policy.secrets), [&](const std::string& given) {
    return grading::link_on_way_to(given, class_folder).empty();
  });
  return policy;
}

std::vector<grading::Grade> mark_class(const GradeSettings& settings, const Arguments& submissions,
                                       const grading::Kit& kit) {
  if (submissions.empty()) return {};
  const auto sandbox = open_sandbox(settings.sandbox, class_policy(settings, submissions));
  grading::GradeOptions options = settings.options;
  options.sandbox = sandbox.get();
  options.class_folder = grading::class_folder_of(submissions);
  std::vector<grading::Grade> grades(submissions.size());
  std::size_t told = 0;
  const Progress progress = progress_bar();
  const auto tell_finished = [&](std::size_t done, std::size_t done_in_order) {
    for (; told < done_in_order; ++told) {
      clear_progress();
      std::cout << (settings.json ? grade_json(grades[told], kit.seed)
                                  : grade_text(grades[told], !settings.only.empty()))
                << std::flush;
    }
    if (progress)
      progress("Marking", static_cast<double>(done) / static_cast<double>(grades.size()));
  };
  process::run_jobs(
      grades.size(), settings.jobs,
      [&](std::size_t i) { grades[i] = grade_submission(submissions[i], kit, options); },
      tell_finished);
  clear_progress();
  if (!settings.json) std::cout << "Marked with --seed " << kit.seed << '\n';
  return grades;
}

Answer run(const GradeSettings& settings, const Arguments& submissions) {
  refuse_bad_usage(settings, submissions);
  const grading::Kit kit =
      kit_for(settings, submissions.empty() ? settings.seed.value_or(handout_seed)
                                            : seed_or_random(settings.seed));
  claim_files(settings, submissions);
  if (!settings.kit_folder.empty()) write_kit(kit, settings.kit_folder);
  const std::vector<grading::Grade> grades = mark_class(settings, submissions, kit);
  for (const std::string& report : settings.reports) {
    write_output(report, [&](std::ostream& out) {
      if (report_kind(report) == ".csv") return write_gradebook(out, grades, kit);
      write_class_page(out, grades, kit,
                       std::bind_front(repeat_command, std::cref(settings), kit.seed));
    });
  }
  return std::ranges::all_of(grades, &grading::Grade::is_perfect) ? yes : no;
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
            settings->options.build),
       text("--run", "COMMAND", "Run each submission with this, where {} stands for its program",
            settings->options.run),
       mazes,
       seed_option("Choose the kit of mazes; by default a fresh one, and 1 for --kit alone",
                   settings->seed),
       text("--only", "NAME", "Mark on this one maze, and show the transcript", settings->only),
       timeout_option("The seconds that one run may take", settings->options.timeout),
       memory_option(settings->options.memory), jobs_option(settings->jobs),
       settings->sandbox.allow_option(), settings->sandbox.no_sandbox_option(),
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
