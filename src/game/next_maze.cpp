#include "game/next_maze.hpp"

#include <cmath>

#include "core/limit_messages.hpp"
#include "core/random.hpp"
#include "maze/difficulty.hpp"
#include "maze/generate.hpp"

namespace maze::detail {

Setup next_setup(const Session& finished, bool harder) {
  constexpr int most_fair_starts = 8;  // more players share them
  Setup setup = finished.setup();
  const Game game = setup.layout.game();
  const int players = finished.match().player_count();
  setup.options.seed = Random(setup.options.seed, finished.actions().size()).next();

  GenerateOptions wanted{.game = game,
                         .players = game == Game::race ? std::min(players, most_fair_starts) : 1,
                         .aspect = 1.6,
                         .seed = setup.options.seed};
  const int level = level_of(difficulty(setup.layout).value_or(0));
  if (level < hardest_level) {
    wanted.level = level + (harder ? 1 : 0);
  } else {
    const double places =
        std::min(static_cast<double>(setup.layout.place_count()) * (harder ? 1.6 : 1),
                 0.9 * static_cast<double>(play_limit(game)));
    const int side = static_cast<int>(std::sqrt(game == Game::race ? places / 4 : places));
    wanted.size = {side, side};
  }
  // A crowd needs more room than the easiest levels have.
  if (wanted.level && wanted.players > 3) wanted.level = std::max(*wanted.level, 2);
  Generated maze = generate(wanted);
  setup.layout = std::move(maze.layout);
  setup.title = std::move(maze.id);
  setup.options.rules.players = players;
  setup.options.rules.finish_round = true;
  return setup;
}

}  // namespace maze::detail
