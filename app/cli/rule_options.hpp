#pragma once

#include "cli/command.hpp"
#include "maze/play_options.hpp"

namespace maze::cli {

/// `--players` and `--[no-]finish-round`, for `play` and `replay`.
struct RuleOptions {
  int players = 0;
  std::optional<bool> finish_round;

  /// These options before the command's own.
  std::vector<Option> with_options(std::vector<Option> own) {
    own.insert(
        own.begin(),
        {number("--players", "How many play; by default, one for each start", players, 1, 1000),
         flag("--finish-round",
              "Play the round out, so that all who arrive in it share the win (the default for "
              "IDs, race, runner and classic)",
              finish_round, true),
         flag("--no-finish-round",
              "The first to arrive wins at once (the default for files and classic-race)",
              finish_round, false)});
    return own;
  }

  [[nodiscard]] bool given() const { return players != 0 || finish_round; }

  [[nodiscard]] Rules rules_for(const Document& document) const {
    return {players, finish_round.value_or(default_options(document).rules.finish_round)};
  }
};

}  // namespace maze::cli
