#pragma once

#include "maze/geometry.hpp"
#include "maze/layout.hpp"
#include "maze/limits.hpp"
#include "maze/text.hpp"

// What a maze is made of, and the limits that follow from that. Which game is played on it, and
// whether it is hidden, are separate matters: see games/conventions.hpp.
namespace maze::detail {

enum class MazeForm : std::uint8_t { tiles, rooms, shape };

inline MazeForm form_of(const Layout& layout) {
  if (layout.shape() != nullptr) return MazeForm::shape;
  return layout.grid() != nullptr ? MazeForm::tiles : MazeForm::rooms;
}

/// The form of the mazes that are generated for a game.
constexpr MazeForm form_for(Game game) {
  return game == Game::race ? MazeForm::tiles : MazeForm::rooms;
}

/// What the maze's places are called.
constexpr std::string_view place_noun(MazeForm form) {
  return form == MazeForm::tiles ? "tile" : form == MazeForm::rooms ? "room" : "cell";
}

/// The most places that a maze may have to be played or given a difficulty.
constexpr std::size_t play_limit(MazeForm form) {
  return form == MazeForm::tiles ? limits::played_tiles : limits::played_rooms;
}

inline std::string past_limit(std::size_t limit, std::string_view noun) {
  return "the maze is past the limit of " + counted(limit, noun);
}

inline std::string too_many_tiles() { return past_limit(limits::tiles, "tile"); }
inline std::string too_many_rooms() { return past_limit(limits::rooms, "room"); }

}  // namespace maze::detail
