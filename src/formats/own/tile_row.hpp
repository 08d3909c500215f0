#pragma once

#include <optional>
#include <vector>

#include "base/bits.hpp"
#include "formats/common/fields.hpp"
#include "maze/place.hpp"
#include "text/report.hpp"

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

/// How a row in plain form is written.
enum class RowForm : std::uint8_t { unusual, run_together, spaced };

/// Whether this processor can run `pack_plain_row`.
bool can_pack_rows();

/// The fast path, on AVX2: reads capital letters that are run together or have one space between
/// them. Anything else is `unusual`, and left to `read_tile_row`. It loads up to 64 bytes past the
/// end of the line.
RowForm pack_plain_row(std::string_view line, TileRow& row);

/// The offset of each tile in the line.
std::vector<std::size_t> tile_offsets(std::string_view line);

}  // namespace maze::detail
