#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "maze/generate.hpp"
#include "maze/play_options.hpp"

namespace maze::detail {

class Session;

/// Chooses a legal move for a bot's seat from outside the library, or leaves it to the bot.
using Adviser = std::function<std::optional<Direction>(const Session&)>;

/// What a game begins with.
struct Setup {
  Layout layout;
  PlayOptions options{};
  std::string title{};                 ///< What the maze is called: its path, name or ID
  std::filesystem::path maze_file{};   ///< Where it lies, so that no history replaces it
  std::map<int, std::string> names{};  ///< Of the players who gave one
  bool drop_in = false;                ///< Late-comers may take a seat during the game
  std::map<int, Adviser> advisers{};   ///< By seat. No save holds them

  /// Whether a host may take players out, give seats back from bots and stop the game.
  [[nodiscard]] bool is_hosted() const { return drop_in || options.rules.everyone_finishes; }

  static Setup of(const Document& document, PlayOptions options);
};

/// The rules with the number of players filled in. Where all share one start, each bot gets a seat.
Rules seated(const Setup& setup);

/// A maze of a level for some players to race or run in.
Generated maze_for(Game game, int level, int players, std::uint64_t seed, double aspect = 0);

/// The race of a UTC date: the same for everyone, and in every release.
Generated daily_maze(std::chrono::sys_days day);

/// `2027-01-05`
std::string date_text(std::chrono::sys_days day);

/// A shaped maze of a level. All its players share one start. `kind` gives the shape, the mask and
/// the weave.
Generated maze_for(GenerateOptions kind, int level, std::uint64_t seed, double aspect = 0);

/// Another game for the same players under the same options, in a generated maze: of the same
/// level, or the next one. Past the hardest level, a harder maze is a larger one.
Setup next_setup(Setup setup, bool harder, double aspect = 0);

}  // namespace maze::detail
