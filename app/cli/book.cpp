#include <filesystem>
#include <memory>

#include "cli/console.hpp"
#include "cli/maze_input.hpp"
#include "cli/maze_output.hpp"
#include "cli/seed.hpp"
#include "maze/difficulty.hpp"
#include "maze/generate.hpp"
#include "maze/image.hpp"
#include "maze/solve.hpp"

namespace maze::cli {
namespace {

constexpr int usual_count = 30;

struct BookSettings {
  MazeInput input;
  BookOptions options;
  std::optional<int> count;
  std::pair<int, int> levels{easiest_level, hardest_level};
  std::optional<std::uint64_t> seed;
  std::string output;
};

Option levels_option(std::pair<int, int>& levels) {
  return {"--levels", "A-B", "The levels of the new mazes, within 1-5",
          [&levels](const std::string& given) {
            const std::size_t dash = given.find('-');
            levels.first = number_between(given.substr(0, dash), easiest_level, hardest_level);
            levels.second =
                dash == std::string::npos
                    ? levels.first
                    : number_between(given.substr(dash + 1), easiest_level, hardest_level);
            if (levels.second < levels.first)
              throw Error("the easier level comes first", "write it like 2-4");
          }};
}

Option per_page_option(int& per_page) {
  const std::vector<std::string> choices{"1", "2", "4", "6"};
  const auto take = [&per_page, choices](const std::string& given) {
    if (std::find(choices.begin(), choices.end(), given) == choices.end())
      throw Error(detail::quote(given) + " is not 1, 2, 4 or 6");
    per_page = std::stoi(given);
  };
  return {"--per-page", "N", "Mazes on a page: 1, 2 (the default), 4 or 6", take, choices};
}

/// Spreads the mazes evenly over the levels, in shapes that fill their place on the page.
void add_new_mazes(const BookSettings& settings, int count, const Progress& progress,
                   std::vector<Puzzle>& puzzles) {
  constexpr std::array looks{Algorithm::backtracker, Algorithm::wilson};
  const auto [easiest, hardest] = settings.levels;
  GenerateOptions options{.aspect = puzzle_aspect(settings.options),
                          .seed = seed_or_random(settings.seed)};
  Series series;
  for (int i = 0; i < count; ++i) {
    const bool is_last = i > 0 && i + 1 == count;
    options.level = is_last ? hardest : easiest + i * (hardest - easiest + 1) / count;
    options.algorithm = looks[static_cast<std::size_t>(i) % looks.size()];
    Generated maze = series.next(options);
    puzzles.push_back({std::move(maze.layout), std::move(maze.id)});
    if (progress) progress("generating", static_cast<double>(i) / count);
  }
}

Answer run(const BookSettings& settings, const Arguments& mazes) {
  const std::string path = settings.output.empty() ? "mazes.pdf" : settings.output;
  require_binary_safe(path, "a PDF");
  std::error_code ignored;
  if (settings.output.empty() && std::filesystem::exists(path, ignored))
    throw Error("mazes.pdf exists already", "name the book's file with -o");

  std::vector<Puzzle> puzzles;
  for (const std::string& maze : mazes) {
    const Document document = settings.input.open(maze);
    require_not_input(path, document);
    if (!has_route(solve(document.layout, {.routes = false}))) {
      tell(Diagnostic{.severity = Severity::warning,
                      .file = document.name,
                      .message = "this maze has no route, so its answer will be blank"});
    }
    puzzles.push_back({document.layout, std::filesystem::path(document.name).filename()});
  }
  BookOptions options = settings.options;
  options.progress = progress_bar();
  add_new_mazes(settings, settings.count.value_or(mazes.empty() ? usual_count : 0),
                options.progress, puzzles);
  write_output(path, [&](std::ostream& out) { write_book(out, puzzles, options); });
  options.progress = {};
  if (path != "-")
    note(detail::concat("wrote ", detail::counted(puzzles.size(), "maze"), ", with answers, to ",
                        path));
  return yes;
}

}  // namespace

Command book_command() {
  const auto settings = std::make_shared<BookSettings>();
  return {
      "book",
      "Make a printable PDF of mazes in rising difficulty, with answers",
      {"[MAZE...]", 0, any_number},
      settings->input.with_options({
          number("--count", "How many new mazes to make; 30 if none of your own are named",
                 settings->count, 1, 10'000),
          levels_option(settings->levels),
          per_page_option(settings->options.per_page),
          choice("--paper", "PAPER", "Print on", settings->options.paper,
                 std::array{Paper::a4, Paper::letter}),
          text("--title", "TEXT", "The book's title", settings->options.title),
          seed_option("Make the same mazes again", settings->seed),
          text("--output", "FILE", "Write here, not to mazes.pdf", settings->output),
      }),
      {{"maze book -o mazes.pdf", "Thirty graded mazes with answer keys"},
       {"maze book --count 12 --levels 1-2 --per-page 4 --title 'Rainy Day'", "For small children"},
       {"maze book race runner --paper letter -o mine.pdf", "A book of your own mazes"}},
      [settings](const Arguments& mazes) { return run(*settings, mazes); }};
}

}  // namespace maze::cli
