#include "bench.hpp"
#include "maze/solve.hpp"
#include "peers.hpp"

namespace maze::bench {
namespace {

constexpr int side = 4097;
constexpr std::size_t pairs_per_maze = 7;

struct Problem {
  Grid grid;
  std::vector<PlacePair> pairs;
};

using Make = std::function<Problem()>;

Problem with_pairs(const Grid& grid, std::size_t count = pairs_per_maze) {
  return {grid, connected_pairs(grid, count)};
}

/// Corner to corner across a wall down the middle.
Problem without_route(const Grid& grid) { return {halved(grid), connected_pairs(grid, 1)}; }

/// From a gap in the top border to one in the bottom border.
Problem with_gaps(const Grid& grid) {
  const PlacePair gaps{1, static_cast<Place>(grid.place_count()) - 2};
  std::vector<std::uint64_t> open(grid.words().begin(), grid.words().end());
  for (const Place gap : {gaps.from, gaps.to}) open[gap / 64] |= std::uint64_t{1} << (gap % 64);
  return {Grid(grid.size(), std::move(open)), {gaps}};
}

Search ours(const Grid& grid) {
  reset_heap_peak(grid.words().size_bytes());
  return [layout = Layout(grid)](PlacePair pair) {
    return solve(layout, pair.from, pair.to).route.size();
  };
}

void add_searches(const std::string& job, const std::string& runner, const Make& make,
                  Search (*peer)(const Grid&), std::size_t repeats) {
  const auto prepare = [=]() -> Work {
    const Problem problem = make();
    reset_heap_peak();
    return [search = peer(problem.grid), pairs = problem.pairs] {
      std::size_t total = 0;
      for (const PlacePair pair : pairs) total += search(pair);
      return total;
    };
  };
  add(job, runner, prepare, repeats);
}

void add_route(const std::string& name, const Make& make, double against_plain,
               std::size_t repeats = pairs_per_maze) {
  const std::string job = "route/" + name;
  add_searches(job, "plain", make, plain_peer, repeats);
  add_searches(job, "ours", make, ours, repeats);
  compare({"One route, " + name + ": plain / ours", job + "/plain", job + "/ours", against_plain});
}

void add_headline(const std::string& name, const Make& make, double against_boost,
                  double against_plain) {
  const std::string job = "route/" + name;
  add_searches(job, "boost", make, boost_peer, pairs_per_maze);
  compare({"One route, " + name + ": Boost / ours", job + "/boost", job + "/ours", against_boost});
  add_route(name, make, against_plain);
  compare({"Peak memory, " + name + ": Boost / ours", job + "/boost", job + "/ours", 5,
           Ratio::Wanted::at_least, Ratio::Of::memory});
}

void add_pairs(const std::string& name, const std::function<Grid()>& maze, double against_plain) {
  const std::string job = "pairs/" + name;
  const Make make = [maze] { return with_pairs(maze(), 1000); };
  add_searches(job, "plain", make, plain_peer, 1);
  add(job, "ours", [make]() -> Work {
    return [problem = make()] {
      std::size_t total = 0;
      for (const auto length : route_lengths(problem.grid, problem.pairs))
        total += length.value_or(0);
      return total;
    };
  });
  compare(
      {"1,000 pairs, " + name + ": plain / ours", job + "/plain", job + "/ours", against_plain});
}

}  // namespace

void register_solving() {
  using enum Algorithm;
  add_headline(
      "backtracker", [] { return with_pairs(carved(backtracker, side)); }, 5, 2);
  add_headline(
      "kruskal", [] { return with_pairs(carved(kruskal, side)); }, 12, 4);
  add_headline(
      "loops", [] { return with_pairs(carved(backtracker, side, 500)); }, 10, 3.5);
  add_headline(
      "field", [] { return with_pairs(field(side, 25)); }, 25, 8);

  constexpr double any_other = 0.8;
  add_route(
      "border gaps", [] { return with_gaps(carved(kruskal, side)); }, any_other, 1);
  add_route(
      "wide corridors", [] { return with_pairs(enlarged(carved(backtracker, side / 2), 2)); },
      any_other);
  add_route(
      "dense field", [] { return with_pairs(field(side, 39)); }, any_other);
  add_route(
      "caves", [] { return with_pairs(field(side, 36, 16)); }, any_other);
  add_route(
      "no walls", [] { return with_pairs(field(side, 0)); }, any_other);
  add_route(
      "one corridor", [] { return with_pairs(serpentine(side)); }, any_other);
  add_route(
      "one wide corridor", [] { return with_pairs(enlarged(serpentine(side / 2), 2)); }, any_other);
  add_route(
      "no route in a maze", [] { return without_route(carved(backtracker, side, 1000)); },
      any_other, 1);
  add_route(
      "no route in a field", [] { return without_route(field(side, 25)); }, any_other, 1);
  add_route(
      "no route in the open", [] { return without_route(field(side, 0)); }, 2, 1);

  add_pairs(
      "perfect", [] { return carved(backtracker, 1025); }, 30);
  add_pairs(
      "loops", [] { return carved(backtracker, 1025, 500); }, 12);
  add_pairs(
      "field", [] { return field(1025, 25); }, 20);
}

}  // namespace maze::bench
