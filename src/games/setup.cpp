#include <algorithm>
#include <climits>
#include <cmath>

#include "generate/kind.hpp"
#include "maze/difficulty.hpp"
#include "maze/random.hpp"
#include "maze/session.hpp"
#include "model/form.hpp"

namespace maze {

using namespace detail;

namespace {

/// More players than a maze has room for share its starts, which is just as fair.
int starts_for(Game game, int level, int players) {
  return game == Game::race ? std::min(players, level == easiest_level ? 3 : 2 * level) : 1;
}

/// Past the hardest level, it is a larger one.
Generated maze_like(const Setup& setup, int level, double aspect) {
  const Layout& old = setup.layout;
  const PlayOptions& options = setup.options;
  if (const auto kind = kind_of(old, setup.title))
    return maze_for(*kind, std::min(level, hardest_level), options.seed, aspect);
  const Game game = old.game();
  if (level <= hardest_level)
    return maze_for(game, level, options.rules.players, options.seed, aspect);
  const double places = std::min(static_cast<double>(old.place_count()) * 1.6,
                                 0.9 * static_cast<double>(play_limit(form_of(old))));
  const int side = static_cast<int>(std::sqrt(old.grid() != nullptr ? places / 4 : places));
  return generate({.game = game,
                   .size = Size{side, side},
                   .players = starts_for(game, hardest_level, options.rules.players),
                   .seed = options.seed});
}

}  // namespace

Rules seated(const Setup& setup) {
  Rules rules = setup.options.rules;
  if (rules.players != 0) return rules;
  const auto& seats = setup.options.bots;
  const auto starts = static_cast<int>(setup.layout.starts().size());
  rules.players = starts == 1 && !seats.empty()
                      ? std::clamp(seats.rbegin()->first, 0, INT_MAX - 1) + 1
                      : starts;
  return rules;
}

Setup Setup::of(const Document& document, PlayOptions options) {
  return {document.layout, std::move(options), document.name,
          document.origin == Origin::file ? document.name : ""};
}

Generated maze_for(Game game, int level, int players, std::uint64_t seed, double aspect) {
  return generate({.game = game,
                   .players = starts_for(game, level, players),
                   .level = level,
                   .aspect = aspect,
                   .seed = seed});
}

Generated maze_for(GenerateOptions kind, int level, std::uint64_t seed, double aspect) {
  kind.level = level;
  kind.aspect = aspect;
  kind.seed = seed;
  return generate(kind);
}

Setup next_setup(Setup setup, bool harder, double aspect) {
  PlayOptions& options = setup.options;
  options.rules.players = seated(setup).players;
  options.rules.finish_round = true;
  options.seed = Random(options.seed).next();
  const int level = level_of(difficulty(setup.layout).value_or(0)) + (harder ? 1 : 0);
  Generated maze = maze_like(setup, level, aspect);
  setup.layout = std::move(maze.layout);
  setup.title = maze.id.empty() ? "the same outline" : std::move(maze.id);
  return setup;
}

}  // namespace maze
