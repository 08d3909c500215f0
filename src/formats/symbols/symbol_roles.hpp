#pragma once

#include "formats/common/readers.hpp"
#include "formats/symbols/remarks.hpp"
#include "formats/symbols/symbol_grid.hpp"

namespace maze::detail {

using Symbols = std::vector<Symbol>;

/// The roles that a grid's symbols have by the caller's legend, by the file's, or by custom, from
/// the surest source down. The wall is often still unknown.
class SymbolRoles {
 public:
  SymbolRoles(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks);

  [[nodiscard]] bool has(Role role) const { return !with(role).empty(); }

 protected:
  [[nodiscard]] const std::string& text(Symbol symbol) const { return grid_.table().text(symbol); }
  [[nodiscard]] Symbols with(Role role) const;
  /// The symbol that is spelt so, if it occurs and has no role yet.
  [[nodiscard]] std::optional<Symbol> spare(std::string_view name) const;
  [[nodiscard]] bool is_rare(Symbol symbol) const;

  const ReadContext& in_;
  const SymbolGrid& grid_;
  std::vector<Role> roles_;
  std::vector<Role> told_;  // by the caller
  Symbols opened_;
  bool is_stated_ = false;  // whether the file has a legend
  bool is_plain_ = false;

 private:
  void take_given(Role role, const std::string& given, std::string_view option);
  void take_opened();
  [[nodiscard]] bool is_pacman() const;
  void take_pacman();
  void take_marks(const std::vector<Role>& stated);
  void take_digits();
  void take_lone(Role role, std::string_view marks);
  void take_pair();
  [[nodiscard]] Symbols odd_symbols() const;
};

}  // namespace maze::detail
