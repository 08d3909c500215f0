#pragma once

#include "formats/common/readers.hpp"
#include "formats/symbols/remarks.hpp"
#include "formats/symbols/symbol_grid.hpp"

namespace maze::detail {

/// The maze that the symbols mean, with the ends that they mark. The caller's legend counts first,
/// then the file's, and then the evidence. Notes what was inferred, and throws in doubt.
Grid apply_legend(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks);

/// Whether symbols mark all the ends that are wanted.
bool has_marks(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks);

}  // namespace maze::detail
