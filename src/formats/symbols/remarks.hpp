#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "formats/common/readers.hpp"
#include "formats/symbols/legend_line.hpp"
#include "formats/symbols/symbol_grid.hpp"

namespace maze::detail {

/// The text around a maze, which may hold a legend or say where the ends are.
class Remarks {
 public:
  /// Keeps a line, within reason.
  void add(std::string_view line);
  /// Keeps a line of bare numbers.
  void add_numbers(std::string_view line);

  /// The roles that phrases such as `1 = wall` or `exit: X` give.
  [[nodiscard]] StatedRoles roles(const SymbolUse& use_of) const;
  /// The same, for each symbol of a grid.
  [[nodiscard]] std::vector<Role> roles(const SymbolGrid& grid) const;
  /// Whether a line says `outside = open`.
  [[nodiscard]] bool opens_outside() const;

  /// Fills in the missing ends from phrases such as `start = (0, 1)`. They may be row,column or
  /// x,y, so this throws unless just one reading fits the maze. `is_open` tells a place from a
  /// wall.
  void take_ends(const ReadContext& in, Size size, const std::function<bool(Place)>& is_open,
                 Ends& ends) const;
  /// Whether the bare numbers could be a size and two places other than these.
  [[nodiscard]] bool may_name_other_ends(Position start, Position goal) const;

 private:
  std::vector<std::string> lines_;
  std::vector<int> numbers_;
};

}  // namespace maze::detail
