// The public `solve`, which chooses a search by the maze's form and its number of starts.
#include "maze/solve.hpp"

#include "model/ends.hpp"
#include "search/routes/cheapest_routes.hpp"
#include "search/routes/goal_map.hpp"
#include "search/routes/plain_search.hpp"
#include "search/routes/strategies.hpp"

namespace maze {

using namespace detail;

namespace {

/// Chooses the strategy. Each gives nothing where it does not apply or does not pay.
Solution solve_tiles(const Grid& grid, Place start, const Progress& progress) {
  if (auto solution = search_lattice(grid, start, progress)) return std::move(*solution);
  if (auto solution = search_astar(grid, start)) return std::move(*solution);
  if (auto solution = search_tile_waves(grid, start, progress)) return std::move(*solution);
  return search_bytes(grid, start, progress);
}

std::vector<Solution> solve_from_goals(const Layout& layout, bool routes) {
  const GoalMap map(layout);
  std::vector<Place> goal_of(layout.place_count(),
                             no_place);  // so that shared stretches are walked once
  std::vector<Solution> solutions;
  for (const Place start : layout.starts()) {
    Solution& solution = solutions.emplace_back(Solution{start});
    if (!map.has_route(start)) continue;
    std::vector<Place> stretch{start};
    for (auto move = map.best_move(start); move && goal_of[stretch.back()] == no_place;
         move = map.best_move(stretch.back())) {
      stretch.push_back(map.after(stretch.back(), *move));
    }
    solution.to = goal_of[stretch.back()] == no_place ? stretch.back() : goal_of[stretch.back()];
    for (const Place place : stretch) goal_of[place] = solution.to;
    solution.moves = map.distance(start);
    if (routes) solution.route = map.route(start);
  }
  return solutions;
}

}  // namespace

std::vector<Solution> solve(const Layout& layout, const SolveOptions& options) {
  require_ends(layout);
  if (options.pathfinder != nullptr)
    return cheapest_routes(layout, *options.pathfinder, options.routes);
  if (layout.starts().size() > few_starts) return solve_from_goals(layout, options.routes);
  std::vector<Solution> solutions;
  for (const Place start : layout.starts()) {
    if (const Grid* grid = layout.grid())
      solutions.push_back(solve_tiles(*grid, start, options.progress));
    if (const Graph* graph = layout.graph()) solutions.push_back(plain_search(*graph, start));
    if (const Shape* shape = layout.shape()) solutions.push_back(plain_search(*shape, start));
    if (!options.routes) solutions.back().route = Route();
  }
  return solutions;
}

Solution solve(const Layout& layout, Place from, Place to) {
  return std::move(solve(layout.with_ends({{from}, {to}})).front());
}

bool has_route(const std::vector<Solution>& solutions) {
  return std::any_of(solutions.begin(), solutions.end(),
                     [](const Solution& solution) { return solution.moves.has_value(); });
}

std::vector<Place> trace(const Layout& layout, Place from, const Route& route) {
  std::vector<Place> places = tidied({{from}, {}}, layout.place_count()).starts;
  layout.visit([&](const auto& form) {
    for (const Direction direction : route) {
      const Place to = make_move(form, from, direction, &places);
      if (to == no_place)
        throw Error(concat("there is no way ", name_of(direction), " from ", layout.name(from)));
      places.push_back(from = to);
    }
  });
  return places;
}

}  // namespace maze
