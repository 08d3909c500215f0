#pragma once

#include <optional>
#include <vector>

#include "formats/symbols/symbol_grid.hpp"

namespace maze::detail {

/// Which of two symbols is the wall, if the grid tells. Every other symbol is open. `marks` are
/// the ends that the file shows, and `chosen` those that the caller names.
std::optional<Symbol> which_is_wall(const SymbolGrid& grid, std::array<Symbol, 2> pair,
                                    const Ends& marks, const std::vector<Position>& chosen);

}  // namespace maze::detail
