#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace maze::detail {

/// The symbols of a row, as views into its text. A blank one is empty.
using Pieces = std::vector<std::string_view>;

/// The first symbol of a text: a character, with the accents or the parts of an emoji that follow.
std::string_view first_symbol(std::string_view text);

/// The text as symbols that are run together.
Pieces symbols_in(std::string_view text);

/// The pieces from the first that is not blank to the last.
std::span<const std::string_view> shown_part(const Pieces& pieces);

/// As much of a line as is looked at to tell what kind it is. That is all of it in any square maze.
std::string_view sample_of(std::string_view line);

/// Whether a line is mostly made of a few symbols, as a row is and a sentence is not.
bool is_repetitive(std::string_view line);

/// How the symbols of a grid stand in its lines.
struct SymbolSpacing {
  enum class Kind : std::uint8_t {
    together,   ///< `#S #`
    aligned,    ///< `# S   #`: every second column counts, and may be blank
    doubled,    ///< `⬛S   ⬛`: a narrow symbol and a space take the place of a wide one
    spaced,     ///< `1  0 -1`: any blanks only separate
    separated,  ///< `X,,"S"`, with commas, semicolons or tabs
  };

  Kind kind = Kind::together;
  char separator = ' ';
  std::size_t parity = 0;       ///< Of the columns that count, where they are aligned
  std::string indent{};         ///< Up to the last tab before each row
  bool has_tails = false;       ///< Rows that are run together end in commas or semicolons
  bool may_be_aligned = false;  ///< They count as run together, but have too few symbols to tell

  /// The spacing that most of these rows have, among those that `LoadOptions::spaced` allows.
  static SymbolSpacing of(const std::vector<std::string_view>& rows, std::optional<bool> spaced);

  /// Cuts a line into its symbols. Returns the first part that is out of place, if there is one.
  std::optional<std::string_view> cut(std::string_view line, Pieces& pieces) const;
};

}  // namespace maze::detail
