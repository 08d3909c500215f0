// The limits that keep strangers from using up the memory or the storage. See docs/protocol.md.
#pragma once

#include "maze/hosting.hpp"

namespace maze::hosting::limit {

inline constexpr std::size_t rooms = 5'000;         // a room takes far more JSON than a tile
inline constexpr std::size_t games = 200;           // each keeps its save open
inline constexpr std::size_t moves = 200'000;       // and jumps, in one round: a save of a few MiB
inline constexpr int seats = 40;                    // a school class
inline constexpr int seats_in_a_round = 2 * seats;  // with those of players who were removed
inline constexpr std::size_t watchers = 100;
inline constexpr std::size_t members = 500;  // with all who have come and gone
inline constexpr std::size_t name_characters = 20;
inline constexpr std::size_t waiting_moves = 1000;
inline constexpr std::size_t waiting_mazes = 64;
inline constexpr std::chrono::hours idle_game{24};
/// A little faster than people tap, so that a program cannot outrun them by much.
inline constexpr TokenBucket live_moves{.per_second = 15, .burst = 10};

}  // namespace maze::hosting::limit
