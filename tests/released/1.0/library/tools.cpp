// Solving, checking and generating.
#include <maze/maze.hpp>

#include <algorithm>

#include "expect.hpp"

namespace {

using maze::Algorithm;
using Lengths = std::vector<std::optional<std::size_t>>;

static_assert(maze::easiest_level == 1 && maze::hardest_level == 5);
static_assert(maze::algorithms == std::array{Algorithm::backtracker, Algorithm::kruskal,
                                             Algorithm::prim, Algorithm::wilson, Algorithm::eller});

std::string_view word_for(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::backtracker:
      return "backtracker";
    case Algorithm::kruskal:
      return "kruskal";
    case Algorithm::prim:
      return "prim";
    case Algorithm::wilson:
      return "wilson";
    case Algorithm::eller:
      return "eller";
  }
  return {};
}

void hear(std::string_view stage, double done) { EXPECT(!stage.empty() && done >= 0 && done <= 1); }

void use_solve() {
  const maze::Layout race = maze::load("race");
  const std::vector<maze::Solution> solutions = maze::solve(race);
  EXPECT(solutions.size() == 2 && maze::has_route(solutions) && solutions == maze::solve(race, {}));
  for (const maze::Solution& solution : solutions) {
    EXPECT(solution.moves == 30U && solution.route.size() == 30 && race.name(solution.to) == "6,8");
    EXPECT(maze::trace(race, solution.from, solution.route).back() == solution.to);
  }
  const maze::Solution brief = maze::solve(race, {.routes = false, .progress = hear}).front();
  EXPECT(brief == maze::Solution{0, race.goals()[0], 30, {}});
  EXPECT(brief == maze::solve(race, {false, hear}).front());
  EXPECT(maze::solve(race, 0, 1) ==
         maze::Solution{.from = 0, .to = 1, .moves = 1, .route = {maze::Direction::east}});

  const auto stuck = maze::solve(maze::load("mazes/tiles-no-route.txt"));
  EXPECT(!maze::has_route(stuck) && stuck.at(0) == maze::Solution{0});
  EXPECT_THROWS(maze::Error, maze::solve(race.with_ends({})));

  const maze::Layout chain = maze::load("mazes/rooms-chain.txt");
  EXPECT(maze::trace(chain, 0, maze::solve(chain)[0].route) ==
         std::vector<maze::Place>{0, 1, 2, 3, 4});
  EXPECT_THROWS(maze::Error, maze::trace(chain, 0, {maze::Direction::north}));
}

void use_pairs() {
  const maze::Layout map = maze::load("mazes/level.map", {.need_ends = false});
  std::ifstream scenario("moves/level.scen");
  const maze::PairList list = maze::read_pairs(scenario, "level.scen", map);
  EXPECT(list.pairs == std::vector<maze::PlacePair>{{0, 12}, {.from = 2, .to = 5}});
  EXPECT(list.stated_lengths == std::vector<double>{4, 3});
  EXPECT(maze::route_lengths(map, list.pairs) == Lengths{4, 3});

  const std::array pairs{maze::PlacePair{0, 4}, maze::PlacePair{4, 4}};
  EXPECT(maze::route_lengths(map, pairs, hear) == Lengths{std::nullopt, 0});
  EXPECT(maze::PlacePair{} == maze::PlacePair{maze::no_place, maze::no_place});
  EXPECT(maze::PairList{list.pairs, {}}.pairs ==
         maze::PairList{.pairs = list.pairs, .stated_lengths = {}}.pairs);
  std::istringstream nonsense("0,0 2,2\nnonsense\n");
  EXPECT_THROWS(maze::Error, maze::read_pairs(nonsense, "typed", map));
}

void use_check() {
  const maze::CheckResult trap =
      maze::check(maze::load_document("mazes/rooms-trap.txt", {.locate = true}), hear);
  EXPECT(std::ranges::any_of(trap.findings, [](const maze::Diagnostic& finding) {
    return finding.code == "trap" && finding.severity == maze::Severity::warning &&
           finding.location == maze::Location{8, 1};
  }));
  EXPECT(maze::passes(trap.findings) && !maze::passes(trap.findings, true));
  EXPECT(!maze::passes(maze::check(maze::load_document("mazes/tiles-no-route.txt")).findings));

  const maze::Layout runner = maze::load("runner");
  const maze::Figures figures = maze::check(maze::Document{runner}).figures;
  const maze::Figures listed{std::nullopt, 48, 9, 10, 1, 4, 5, {16}, maze::difficulty(runner)};
  EXPECT(figures.size == listed.size && figures.places == listed.places);
  EXPECT(figures.dead_ends == listed.dead_ends && figures.junctions == listed.junctions);
  EXPECT(figures.loops == listed.loops && figures.shortest == listed.shortest);
  EXPECT(figures.snakes == listed.snakes && figures.ladders == listed.ladders);
  EXPECT(figures.difficulty == listed.difficulty && figures.difficulty >= 16);

  const maze::CheckResult named{.findings = {},
                                .figures = {.size = maze::Size{15, 11},
                                            .places = 96,
                                            .dead_ends = 4,
                                            .junctions = 5,
                                            .loops = 1,
                                            .snakes = 0,
                                            .ladders = 0,
                                            .shortest = {30, 30},
                                            .difficulty = {}}};
  const maze::CheckResult race{{}, maze::check(maze::load_document("race")).figures};
  EXPECT(race.figures.size == named.figures.size && race.figures.places == named.figures.places);
  EXPECT(race.figures.shortest == named.figures.shortest);

  EXPECT(!maze::difficulty(maze::load("mazes/tiles-no-route.txt")));
  EXPECT(maze::level_of(0) == 1 && maze::level_of(300) == 3 && maze::level_of(1e6) == 5);
}

void use_readme_example() {
  const auto [layout, id] = maze::generate({.size = maze::Size{8, 5}, .seed = 42});
  const maze::Solution solution = maze::solve(layout).front();
  maze::Match match(layout);
  for (const maze::Direction direction : solution.route) match.move(direction);
  EXPECT(match.over() && match.player(0).moves == solution.moves);
  EXPECT(layout.grid()->size() == maze::Size{17, 11} && maze::load(id) == layout);
  EXPECT(maze::Generated{layout, id}.id == maze::Generated{.layout = layout, .id = id}.id);
}

void use_generate() {
  EXPECT(maze::generate().layout.game() == maze::Game::race);
  for (const Algorithm algorithm : maze::algorithms) {
    EXPECT(name_of(algorithm) == word_for(algorithm));
    const maze::Generated made = maze::generate({.size = {{7, 5}}, .algorithm = algorithm});
    const maze::Figures figures = maze::check({made.layout}).figures;
    EXPECT(figures.places == 69 && figures.loops == 0);
  }

  const maze::Generated listed = maze::generate(
      {maze::Game::runner, maze::Size{9, 7}, Algorithm::wilson, 0.1, 1, 5, 3, {}, 0, 7, hear});
  const maze::Generated named = maze::generate({.game = maze::Game::runner,
                                                .size = maze::Size{9, 7},
                                                .algorithm = Algorithm::wilson,
                                                .loops = 0.1,
                                                .players = 1,
                                                .snakes = 5,
                                                .ladders = 3,
                                                .level = std::nullopt,
                                                .aspect = 0,
                                                .seed = 7,
                                                .progress = hear});
  EXPECT(listed.id == named.id && listed.layout == named.layout);
  const maze::Figures figures = maze::check({named.layout}).figures;
  EXPECT(figures.places == 63 && figures.snakes == 5 && figures.ladders == 3);

  const maze::Layout wide = maze::generate({.players = 3, .level = 3, .aspect = 2}).layout;
  EXPECT(maze::level_of(maze::difficulty(wide).value()) == 3);
  EXPECT(wide.grid()->columns() > wide.grid()->rows());
  const auto fair = maze::solve(wide);
  EXPECT(fair.size() == 3 && fair[0].moves == fair[1].moves && fair[1].moves == fair[2].moves);
  EXPECT_THROWS(maze::Error, maze::generate({.size = maze::Size{0, 0}}));

  maze::Series series;
  const maze::GenerateOptions options{.size = maze::Size{5, 5}, .seed = 1};
  const maze::Generated first = series.next(options);
  EXPECT(series.next(options).layout != first.layout);
  EXPECT(maze::Series().next(options).id == first.id);
}

void use_progress() {
  struct Cancelled {};
  const maze::Progress cancel = [](std::string_view, double) { throw Cancelled{}; };
  EXPECT_THROWS(Cancelled, maze::generate({.size = maze::Size{2000, 2000}, .progress = cancel}));
}

}  // namespace

void use_tools() {
  use_solve();
  use_pairs();
  use_check();
  use_readme_example();
  use_generate();
  use_progress();
}
