#include <fmt/core.h>

#include <iostream>
#include <memory>

#include "cli/console.hpp"
#include "cli/help.hpp"
#include "cli/json.hpp"
#include "cli/maze_input.hpp"
#include "cli/maze_output.hpp"
#include "cli/solve_distances.hpp"
#include "cli/solve_pairs.hpp"
#include "cli/solve_picture.hpp"

namespace maze::cli {
namespace {

constexpr std::size_t longest_in_words = 200;  // moves; nobody follows more than that by eye

struct SolveSettings {
  MazeInput input;
  MoveOptions moves;
  std::string pairs;
  std::string output;
  bool distances = false;
  bool routes = true;
  bool json = false;
};

/// `3 East, 1 South`
std::string in_words(const Route& route) {
  std::string words;
  for (auto run = route.begin(); run != route.end();) {
    const auto end =
        std::find_if(run, route.end(), [run](Direction direction) { return direction != *run; });
    words += fmt::format("{}{}~{}", words.empty() ? "" : ", ", end - run, name_of(*run));
    run = end;
  }
  words = wrapped(words, 14);  // `~` holds a count and its direction together
  std::replace(words.begin(), words.end(), '~', ' ');
  return words;
}

void print_route(const std::string& from, const std::string& to, std::optional<std::size_t> length,
                 std::string_view unit, const Route& route, const std::string& spelt,
                 std::optional<double> cost = {}) {
  if (!length) {
    std::cout << fmt::format("From {}: no route\n", from);
    return;
  }
  std::string line =
      fmt::format("From {} to {}: {} {}{}", from, to, *length, unit, length == 1 ? "" : "s");
  if (cost) append_cost(line += ", at a cost of ", *cost);
  std::cout << line << '\n';
  if (route.empty()) return;
  std::cout << "  Route:      " << spelt << '\n';
  if (route.size() <= longest_in_words) std::cout << "  Directions: " << in_words(route) << '\n';
}

void print(const Layout& layout, const Solution& solution, const MoveOptions& moves) {
  print_route(layout.name(solution.from), solution.moves ? layout.name(solution.to) : "",
              solution.moves, "move", solution.route, moves.spell(layout, solution.route),
              solution.cost);
  if (layout.grid() != nullptr || solution.route.empty()) return;
  std::cout << (layout.shape() != nullptr ? "  Cells:     " : "  Rooms:     ");
  for (const Place room : trace(layout, solution.from, solution.route))
    std::cout << ' ' << layout.name(room);
  std::cout << '\n';
}

Answer answer_pairs(const SolveSettings& settings, const std::string& maze) {
  if (settings.input.options().from || settings.input.options().to)
    throw Error("--pairs names its own places, so --from and --to do not go with it");
  if (!settings.output.empty())
    throw Error("--pairs gives only lengths, so there is nothing to draw");
  if (maze == "-" && settings.pairs == "-")
    throw Error("the maze and the pairs cannot both come from standard input");
  return solve_pairs(settings.moves.open(settings.input, maze, MazeInput::Need::walls_only),
                     settings.pairs, settings.moves, settings.json);
}

Answer answer_for(const SolveSettings& settings, const Picture& picture) {
  const PictureSolution solution =
      solve_and_draw(picture, settings.input.options(), settings.output);
  if (settings.json) {
    std::cout << solve_json(picture, solution, settings.routes);
  } else if (settings.output != "-") {
    for (const PictureRoute& route : solution.routes) {
      print_route(route.from, route.to, route.moves, solution.grid ? "move" : "pixel",
                  settings.routes ? route.route : Route(), spell(route.route));
    }
  }
  const auto arrives = [](const PictureRoute& route) { return route.moves.has_value(); };
  return std::ranges::any_of(solution.routes, arrives) ? yes : no;
}

Answer answer_for(const SolveSettings& settings, const Document& document) {
  const MoveOptions& moves = settings.moves;
  const auto map = moves.given() ? std::optional(moves.pathfinder(document)) : std::nullopt;
  const Pathfinder* pathfinder = map ? &*map : nullptr;
  if (!settings.output.empty())
    write_drawing(settings.output, document.layout, {.solution = true, .pathfinder = pathfinder});
  const std::vector<Solution> solutions =
      solve(document.layout, {settings.routes, progress_bar(), pathfinder});
  if (settings.json) {
    std::cout << solve_json(document, solutions, moves, settings.routes);
  } else if (settings.output != "-") {
    for (const Solution& solution : solutions) print(document.layout, solution, moves);
  }
  return has_route(solutions) ? yes : no;
}

Answer run(const SolveSettings& settings, const std::string& maze) {
  using Need = MazeInput::Need;
  if (settings.distances && !settings.pairs.empty())
    throw Error("--distances and --pairs are different questions", "ask one at a time");
  if (!settings.pairs.empty()) return answer_pairs(settings, maze);
  if (settings.json && settings.output == "-")
    throw Error(fmt::format("the JSON and the {} cannot both go to standard output",
                            settings.distances ? "CSV" : "picture"));
  const MoveOptions& moves = settings.moves;
  if (settings.distances)
    return solve_distances(moves.open(settings.input, maze, Need::walls_only), moves,
                           settings.output, settings.json);
  if (moves.given()) return answer_for(settings, moves.open(settings.input, maze, Need::ends));
  const auto input = settings.input.open_maze_or_picture(maze);
  return std::visit([&](const auto& found) { return answer_for(settings, found); }, input);
}

}  // namespace

Command solve_command() {
  const auto settings = std::make_shared<SolveSettings>();
  return {
      "solve",
      "Find a shortest route from every start",
      {"MAZE", 1, 1},
      settings->input.with_options(settings->moves.with_options({
          text("--output", "FILE",
               "Draw the routes: on the maze's own picture as .png or .jpg, or else as draw does",
               settings->output),
          text("--pairs", "FILE",
               "Print a length, or -, for each line of two places or of a Moving AI .scen",
               settings->pairs),
          flag("--distances", "Write as CSV the cost from every tile to the nearest goal",
               settings->distances),
          flag("--no-route", "Print only the lengths", settings->routes, false),
          flag("--json", "Print JSON", settings->json),
      })),
      {{"maze solve runner", "Show the shortest route"},
       {"maze solve photo.jpg -o solved.png", "Draw the route on a photo"},
       {"maze solve photo.jpg --from @184,75 --to @471,468", "Point at its ends, in pixels"},
       {"maze solve race --from 0,0 --to 8,2 --json", "Between two tiles, for a program to read"},
       {"maze solve race --diagonal --cost W=5",
        "Move in eight ways, and break through walls at a price"},
       {"maze solve race --distances -o field.csv", "A distance field for a crowd"},
       {"maze solve level.map --pairs level.scen --diagonal", "Answer a Moving AI scenario"}},
      [settings](const Arguments& mazes) { return run(*settings, mazes[0]); }};
}

}  // namespace maze::cli
