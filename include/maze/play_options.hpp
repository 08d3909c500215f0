#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string_view>

#include "maze/document.hpp"
#include "maze/match.hpp"

namespace maze {

/// The computer opponents.
enum class Bot : std::uint8_t {
  wanderer,  ///< Moves at random
  explorer,  ///< Searches, knowing only what it has seen
  perfect,   ///< Takes a shortest route
};

/// Every kind of bot.
inline constexpr std::array bots{Bot::wanderer, Bot::explorer, Bot::perfect};

/// The bot's name, spelt as the enumerator is.
std::string_view name_of(Bot bot);

/// How a game is played. A save holds all of it.
struct PlayOptions {
  Rules rules{};
  bool fog = false;           ///< Hide the race too, beyond what has been seen
  std::map<int, Bot> bots{};  ///< By player, from 0
  std::uint64_t seed = 0;     ///< Makes the bots repeatable

  friend bool operator==(const PlayOptions&, const PlayOptions&) = default;
};

/// The usual options: the round is finished in built-in and generated mazes, but not in files or
/// in `classic-race`.
PlayOptions default_options(const Document& document);

/// The files that a game writes as it goes.
struct Recording {
  bool keep_history = true;
  std::filesystem::path
      history{};                 ///< If empty, the race writes `output.txt` and the runner nothing
  std::filesystem::path save{};  ///< A new file, or empty for no save
};

}  // namespace maze
