#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/bits.hpp"
#include "maze/geometry.hpp"
#include "maze/grid.hpp"
#include "text/report.hpp"

namespace maze::detail {

/// A symbol's number in its `SymbolTable`.
using Symbol = std::uint8_t;

using Symbols = std::vector<Symbol>;

/// A space or an empty field, and what short rows are padded with.
inline constexpr Symbol blank_symbol = 0;
inline constexpr Symbol no_symbol = 255;

/// The different symbols of a file: characters, or the fields of a spreadsheet or an array.
class SymbolTable {
 public:
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const std::string& text(Symbol symbol) const { return entries_[symbol].text; }
  /// Where the symbol first stands.
  [[nodiscard]] Spot spot(Symbol symbol) const;
  /// The symbol that is spelt so, or `no_symbol`.
  [[nodiscard]] Symbol find(std::string_view text) const;
  /// Enters a new symbol. Returns `no_symbol` if the table is full.
  Symbol add(std::string_view text, const Spot& spot);
  /// Says where a blank first stands between other symbols.
  void locate_blank(const Spot& spot) { entries_[blank_symbol] = entry(" ", spot); }

 private:
  struct Entry {
    std::string text;
    std::shared_ptr<const std::string> line{};
    std::size_t line_number = 0;
    std::size_t offset = 0;
  };
  [[nodiscard]] Entry entry(std::string text, const Spot& spot) const;

  std::vector<Entry> entries_{{" "}};
};

/// The symbol of each tile. Plane `p` holds bit `p` of every tile's symbol, so a maze of a few
/// symbols takes a few bits a tile, and the tiles of one symbol are found 64 at a time.
class SymbolGrid {
 public:
  SymbolGrid(Size size, std::shared_ptr<const std::vector<Bits>> planes, SymbolTable table);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const SymbolTable& table() const { return table_; }
  [[nodiscard]] const std::string& text(Symbol symbol) const { return table_.text(symbol); }
  /// The symbol that is spelt so, if a tile has it.
  [[nodiscard]] std::optional<Symbol> find(std::string_view text) const {
    const Symbol symbol = table_.find(text);
    return symbol != no_symbol && count(symbol) > 0 ? std::optional(symbol) : std::nullopt;
  }
  [[nodiscard]] Symbol at(Place tile) const;
  [[nodiscard]] std::size_t count(Symbol symbol) const { return counts_[symbol]; }
  /// The symbols that occur, the commonest first.
  [[nodiscard]] std::vector<Symbol> symbols() const;
  /// The tiles of these symbols.
  [[nodiscard]] std::vector<Place> places_of(std::span<const Symbol> symbols) const;
  /// The maze, without ends, in which these symbols are the walls.
  [[nodiscard]] Grid with_walls(std::span<const Symbol> walls) const;

 private:
  /// Calls `visit` with the index of each word of 64 tiles, and a bit for each tile of the symbol.
  void for_each_word(Symbol symbol, auto&& visit) const;

  Size size_;
  std::shared_ptr<const std::vector<Bits>> planes_;
  SymbolTable table_;
  std::vector<std::size_t> counts_;
};

/// The symbols with their counts, for a message: `'#' (23) and 'S' (1)`.
std::string census(const SymbolGrid& grid);

/// Rows of symbols as they are read. Their lengths may differ.
class SymbolRows {
 public:
  /// Adds a row. Its symbols are all below `symbols`.
  void add(std::span<const Symbol> row, std::size_t symbols);

  /// The number of rows, and the length of the longest.
  [[nodiscard]] Size size() const { return size_; }
  /// The tiles of all rows, before any are padded.
  [[nodiscard]] std::size_t tiles() const { return tiles_; }
  /// The rectangle around everything but blanks.
  [[nodiscard]] const Bounds& shown() const { return shown_; }
  /// The tiles within `kept`, with blanks after short rows. No row may be added afterwards.
  [[nodiscard]] SymbolGrid padded(const Bounds& kept, const SymbolTable& table) const;

 private:
  /// Rows of one length that follow each other.
  struct Run {
    std::size_t length;
    std::size_t rows;
  };

  std::shared_ptr<std::vector<Bits>> planes_ = std::make_shared<std::vector<Bits>>();
  std::vector<Word> row_bits_;
  std::vector<Run> runs_;
  std::size_t tiles_ = 0;
  Size size_;
  Bounds shown_;
};

}  // namespace maze::detail
