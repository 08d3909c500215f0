#pragma once

#include <set>

#include "formats/symbols/remarks.hpp"

namespace maze::detail {

/// What the symbols in the cells of a drawing mean. The caller's legend counts first, then the
/// file's, and then convention.
class DrawnMarks {
 public:
  explicit DrawnMarks(Legend given) : given_(std::move(given)) {}

  /// Notes the symbols in a line of the drawing.
  void add_line(std::string_view line);
  /// Takes from the text around the drawing what it says of the symbols so far.
  void take_legend(const Remarks& remarks);
  /// Notes what was taken. Throws if the whole text says otherwise, since its legend came too late.
  void confirm_legend(const Remarks& remarks, Report& report) const;

  [[nodiscard]] bool has_legend() const { return !stated_.empty(); }
  /// `S` for a start, `G` for a goal, a space for what else may stand in a cell, and otherwise 0.
  [[nodiscard]] char letter_for(std::string_view symbol) const;

 private:
  Legend given_;
  StatedRoles stated_;
  std::set<std::string, std::less<>> symbols_;
};

}  // namespace maze::detail
