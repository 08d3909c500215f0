#pragma once

#include <cstddef>

/// Past one of these, a function throws an `Error` that names the limit.
namespace maze::limits {

inline constexpr std::size_t tiles = std::size_t{1} << 30U;  ///< Tiles, or pixels of a picture
inline constexpr std::size_t rooms = 50'000'000;
inline constexpr std::size_t shaped_cells = 4'000'000;
inline constexpr int generated_starts = 100;
inline constexpr std::size_t name_bytes = 255;
inline constexpr std::size_t played_tiles = 4'000'000;
inline constexpr std::size_t played_rooms = 1'000'000;

}  // namespace maze::limits
