// Tells the rows of a typed grid from the text around them.
#pragma once

#include "formats/symbols/symbol_sheet.hpp"

namespace maze::detail {

/// One way to choose and split the rows, as the options that ask for it.
struct RowChoice {
  std::optional<std::size_t> skip_lines;
  std::optional<bool> spaced;
};

/// The ways that the first lines and the caller's options allow. There is at least one.
std::vector<RowChoice> plausible_row_choices(const ReadContext& in, SymbolSheet& sheet);

void read_symbol_lines(const ReadContext& in, SymbolSheet& sheet);

}  // namespace maze::detail
