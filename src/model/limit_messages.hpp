#pragma once

#include "base/text.hpp"
#include "maze/layout.hpp"
#include "maze/limits.hpp"

namespace maze::detail {

inline std::string past_limit(std::size_t limit, std::string_view noun) {
  return "the maze is past the limit of " + counted(limit, noun);
}

inline std::string too_many_tiles() { return past_limit(limits::tiles, "tile"); }

inline std::string too_many_rooms() { return past_limit(limits::rooms, "room"); }

/// What the maze's places are called.
constexpr std::string_view place_noun(Game game) { return game == Game::race ? "tile" : "room"; }

/// The most places that a maze of this game may have to be played or given a difficulty.
constexpr std::size_t play_limit(Game game) {
  return game == Game::race ? limits::played_tiles : limits::played_rooms;
}

}  // namespace maze::detail
