#pragma once

#include "formats/common/readers.hpp"
#include "formats/symbols/remarks.hpp"
#include "formats/symbols/symbol_grid.hpp"

namespace maze::detail {

/// The maze that the symbols mean, with the ends that they mark. Notes what was inferred. If
/// several readings are about as likely, or the likeliest leaves a symbol unexplained, it throws
/// with them.
Grid apply_legend(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks);

inline constexpr const char* choose_a_reading = "choose the reading that you mean";

/// The few rows and columns around a tile that show a reading.
std::vector<std::string> drawn_part(const Grid& maze, Position tile);

/// Whether symbols mark all the ends that are wanted.
bool has_marks(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks);

}  // namespace maze::detail
