// The roles of a grid's symbols that need no guess: those that the options or a legend give.
#pragma once

#include "formats/symbols/remarks.hpp"

namespace maze::detail {

/// The wall's name in a legend for a maze that has none.
inline constexpr std::string_view no_walls = "none";

struct GivenRoles {
  /// The options count before the file's legend. Throws if they name no symbol of the grid.
  GivenRoles(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks);

  [[nodiscard]] bool has(Role role) const { return std::ranges::count(of, role) > 0; }

  std::vector<Role> of;         ///< By symbol
  std::vector<Role> by_caller;  ///< The same, from the options `wall`, `start` and `goal` alone
  Symbols opened;               ///< Ground that the caller has given a cost
  bool has_legend = false;      ///< Whether the file's own legend gave a role
};

}  // namespace maze::detail
