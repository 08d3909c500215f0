#pragma once

#include <set>
#include <string>
#include <vector>

#include "formats/common/readers.hpp"
#include "formats/symbols/spacing.hpp"
#include "text/report.hpp"

namespace maze::detail {

/// How many lines a `RowPattern` should see.
inline constexpr std::size_t pattern_lines = 100;

/// Whether a line has nothing but blocks, blanks and usual marks.
bool is_plain_row(std::string_view line);

/// What the rows of a grid of symbols look like, going by the first lines of its file. It tells
/// them from the text above and below them. In doubt a line is a row, and so its damage is found.
class RowPattern {
 public:
  /// The symbols that the caller opens belong to the rows, however few rows have them.
  RowPattern(std::vector<Line> head, const ReadContext& in);

  /// Whether any of the lines looked like a row.
  [[nodiscard]] bool found() const { return width_ > 0; }
  [[nodiscard]] const SymbolSpacing& spacing() const { return spacing_; }
  /// The usual number of symbols in a row, as far as `sample_of` shows it.
  [[nodiscard]] std::size_t width() const { return width_; }
  /// Whether blanks seem to be tiles, and not just a margin.
  [[nodiscard]] bool has_blank_tiles() const { return has_blank_tiles_; }

  /// Whether a line is a rule such as `=====`, in a symbol that is neither the walls nor the paths.
  [[nodiscard]] bool is_foreign_rule(std::string_view line) const;
  /// Whether a line is words or a rule, and no row.
  [[nodiscard]] bool is_remark(std::string_view line) const;
  /// Whether a line gives a size or a place, and is no row of digits.
  [[nodiscard]] bool is_numbers(std::string_view line) const;
  /// Whether a line above the rows is a heading or an underline, though its symbols may be theirs.
  [[nodiscard]] bool is_heading(std::string_view line, bool after_title) const;

 private:
  [[nodiscard]] bool is_common(std::string_view piece) const { return common_.contains(piece); }
  [[nodiscard]] bool has_word(std::string_view line) const;
  [[nodiscard]] Pieces pieces_of(std::string_view line) const;

  SymbolSpacing spacing_;
  std::size_t width_ = 0;
  std::set<std::string, std::less<>> common_;  // the symbols that many rows have
  std::set<std::string, std::less<>> ground_;  // those of rows that are no rules, less marks
  bool is_plain_ = false;                      // all rows are of `#` and `.`
  bool has_blank_tiles_ = false;
  bool is_walled_in_hashes_ = false;
};

}  // namespace maze::detail
