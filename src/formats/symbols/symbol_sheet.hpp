#pragma once

#include <functional>

#include "formats/common/readers.hpp"
#include "formats/symbols/byte_symbols.hpp"
#include "formats/symbols/remarks.hpp"
#include "formats/symbols/spacing.hpp"
#include "formats/symbols/symbol_grid.hpp"

namespace maze::detail {

/// A grid of symbols as it is read, from lines of text, an array or JSON, and before anything is
/// known of what the symbols mean.
class SymbolSheet {
 public:
  /// Tells where a piece of a row stands in the file. It may be slow.
  using Locator = std::function<Spot(std::string_view piece)>;

  explicit SymbolSheet(const ReadContext& in);

  /// Adds a row, which may bring new symbols.
  void add_row(std::span<const std::string_view> pieces, const Locator& locate);
  /// Adds a row whose pieces are parts of this line.
  void add_row(const Line& line, const Pieces& pieces);
  /// The fast path: adds a line of `width` known symbols, and tells whether it was one.
  bool add_plain_row(const Line& line, const SymbolSpacing& spacing, std::size_t width);
  /// Adds rows that are strings, in whatever spacing they have.
  void add_strings(const std::vector<std::string_view>& rows, const Locator& locate);
  /// Says where the tiles of the next row stand, for `ReadContext::map`.
  void map_row(std::size_t line, const std::vector<std::size_t>& columns);

  /// Says that an empty line was skipped between the rows. Only an outer wall makes them one maze.
  void set_parting(std::size_t line) { parting_ = line; }

  [[nodiscard]] std::size_t rows() const { return static_cast<std::size_t>(rows_.size().height); }
  [[nodiscard]] std::size_t last_row_length() const { return row_.size(); }
  /// Whether each of these symbols has been seen.
  [[nodiscard]] bool has_all(const Pieces& pieces) const;
  /// Whether four fifths of the last row are one symbol.
  [[nodiscard]] bool last_row_is_solid() const;
  Remarks& remarks() { return remarks_; }

  /// Works out the legend and the ends. Throws the errors so far, and if the file does not tell.
  Grid maze();

 private:
  /// Where a row stands. Most have evenly spaced tiles, and keep only two columns.
  struct RowSource {
    std::size_t line;
    std::vector<std::size_t> columns;
  };
  /// The first row whose length is not the first row's.
  struct OddRow {
    std::size_t row;
    std::size_t length;
    std::string text;
    std::size_t line;
  };

  Symbol enter(std::string_view piece, const Locator& locate);
  void add(const Spot& spot);
  [[nodiscard]] Bounds without_margin(const SymbolGrid& grid) const;
  void require_even_rows() const;
  [[nodiscard]] Grid with_inferred_ends(const Grid& grid) const;
  void fill_map(const Bounds& kept) const;

  const ReadContext& in_;
  SymbolTable table_;
  SymbolRows rows_;
  Remarks remarks_;
  std::vector<Symbol> row_;        // the last one
  std::vector<Symbol> tried_row_;  // by the fast path, which may give up
  ByteSymbols by_byte_;
  std::array<std::pair<char32_t, Symbol>, 64> by_code_{};  // a cache
  std::size_t first_length_ = 0;
  std::size_t first_line_ = 0;
  std::size_t longest_line_ = 0;  // its number
  std::size_t rows_like_first_ = 0;
  std::optional<OddRow> odd_row_;
  std::size_t parting_ = 0;
  bool has_inner_blanks_ = false;
  std::vector<RowSource> sources_;
};

/// Throws for an empty line between rows that seem to be two mazes.
[[noreturn]] void report_second_maze(Report& report, std::size_t line);

/// Throws for a line that is too far below the maze.
[[noreturn]] void report_long_footer(Report& report, const Line& line);

/// Whether the text, which may be only the beginning of a file, holds a grid as an array.
bool holds_array(std::string_view text);

/// Whether these first lines of a file hold a Markdown table.
bool holds_table(const std::vector<Line>& head);

/// Reads a grid that is written as a Markdown table.
void read_markdown_table(const ReadContext& in, SymbolSheet& sheet);

/// Reads a grid that is written as an array in a programming language.
void read_symbol_array(const ReadContext& in, SymbolSheet& sheet);

}  // namespace maze::detail
