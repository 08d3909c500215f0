#pragma once

#include <cstdint>

#include "picture/decode/clean_reading.hpp"
#include "picture/scan/sheet.hpp"

// Judges whether a picture is as clean as `read_png` takes it to be.
namespace maze::detail::scan {

enum class Trust : std::uint8_t {
  none,     ///< The tiles are only its pixels, or make no maze
  likely,   ///< The tiles are real, but a closer look may find more than they show
  certain,  ///< Two tones make a walled maze
};

Trust trust_in(const CleanReading& reading);

/// Whether a closer look finds the same walls, and no open tile beyond the maze.
bool agree(const CleanReading& reading, const Sheet& sheet);

}  // namespace maze::detail::scan
