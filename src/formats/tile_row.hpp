#pragma once

#include <optional>
#include <vector>

#include "core/bits.hpp"
#include "core/report.hpp"
#include "formats/fields.hpp"
#include "maze/place.hpp"

namespace maze::detail {

/// One row of a tile file.
struct TileRow {
  std::size_t length = 0;
  std::vector<Word> open;  ///< A bit a tile, and a spare word
  Ends marks;              ///< As columns

  void clear() {
    length = 0;
    open.clear();
    marks.starts.clear();
    marks.goals.clear();
  }
};

/// Reads a row in any of the forms that people save. Returns the offset of the first character
/// that is no tile, if there is one; it still counts towards the length.
std::optional<std::size_t> read_tile_row(std::string_view line, Fields& fields, TileRow& row);

/// The offset of each tile in the line.
std::vector<std::size_t> tile_offsets(std::string_view line);

}  // namespace maze::detail
