// Reads a clean, upright picture of a grid. Each plausible grid is tried against the pixels, and
// the coarsest that explains them all is taken.
#pragma once

#include <optional>
#include <string>

#include "maze/grid.hpp"
#include "picture/grid/grid_finder.hpp"

namespace maze::detail {

/// How much a reading can be relied on.
enum class Trust : std::uint8_t {
  last_resort,  ///< The tiles may be just the pixels of a drawing
  likely,       ///< The tiles are real, but a closer look may find more than they show
  certain,
};

struct CleanReading {
  Grid grid;  ///< Its ends are the green and red marks
  Tiling tiling;
  Trust trust = Trust::likely;
  bool stated = false;     ///< The picture is one of ours, and the grid is the one that it states
  bool has_rooms = false;  ///< The light parts are no lines, so they cannot be the walls
  std::vector<std::string> notes{};
  bool is_sharp = false;        ///< No pixel is grey, so none that might be a wall was passed over
  bool has_only_walls = false;  ///< Nothing else can have been taken for one
  bool is_walled = false;       ///< A whole outer wall runs round its rectangle
  bool has_no_outer_wall = false;  ///< Its walls end freely at the edge
  bool is_ruled_board = false;     ///< The lines between its squares are no walls
};

/// Nothing if no grid explains the picture. `grid_text` is what one of our own pictures says of
/// itself; this throws if that is that it shows more than its walls tell.
std::optional<CleanReading> read_clean(const PixelSource& pixels, std::string_view grid_text);

}  // namespace maze::detail
