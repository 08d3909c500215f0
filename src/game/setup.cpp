#include "game/setup.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "base/random.hpp"
#include "maze/difficulty.hpp"
#include "model/form.hpp"

namespace maze::detail {
namespace {

/// More players than a maze has room for share its starts, which is just as fair.
int starts_for(Game game, int level, int players) {
  return game == Game::race ? std::min(players, level == easiest_level ? 3 : 2 * level) : 1;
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

Setup next_setup(Setup setup, bool harder, double aspect) {
  const Game game = setup.layout.game();
  PlayOptions& options = setup.options;
  options.rules.players = seated(setup).players;
  options.rules.finish_round = true;
  options.seed = Random(options.seed).next();

  const int level = level_of(difficulty(setup.layout).value_or(0));
  const double places = std::min(static_cast<double>(setup.layout.place_count()) * 1.6,
                                 0.9 * static_cast<double>(play_limit(form_for(game))));
  const int side = static_cast<int>(std::sqrt(game == Game::race ? places / 4 : places));
  Generated maze =
      harder && level == hardest_level
          ? generate({.game = game,
                      .size = Size{side, side},
                      .players = starts_for(game, level, options.rules.players),
                      .seed = options.seed})
          : maze_for(game, level + (harder ? 1 : 0), options.rules.players, options.seed, aspect);
  setup.layout = std::move(maze.layout);
  setup.title = std::move(maze.id);
  return setup;
}

}  // namespace maze::detail
