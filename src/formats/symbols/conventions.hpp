#pragma once

#include <string>
#include <string_view>

#include "formats/symbols/symbol_grid.hpp"

// What people commonly mean by a symbol or a word.
namespace maze::detail {

/// Whether a word is one of those in a list with spaces between them.
bool is_listed(std::string_view word, std::string_view list);

/// What a symbol stands for. A `thing`, such as a coin or an enemy, stands on open ground.
/// A legend makes a symbol `unclear` by calling it a hazard such as fire, which may or may not
/// block the way, or by a word that is not known. No convention applies to it then.
enum class Role : std::uint8_t { unknown, wall, open, thing, unclear, start, goal };

/// The role that a word such as `Walls` or `exit` names.
Role role_named(std::string_view word);

/// Whether a word, such as `mouse` or `cheese`, only decorates the role that a symbol usually has.
bool is_decoration(std::string_view word);

/// What a symbol is commonly used for.
enum class Look : std::uint8_t { surely_open, often_open, neither, often_wall, surely_wall };

Look look_of(std::string_view symbol);

/// The end that a letter marks almost everywhere, if it is such a letter.
Role role_of_letter(std::string_view symbol);
inline bool is_usual_mark(std::string_view symbol) {
  return role_of_letter(symbol) != Role::unknown;
}

/// Whether it is `#`, `█` or `.`.
bool is_block(std::string_view symbol);

/// Whether a symbol is rare enough for a start or a goal.
bool could_be_mark(const SymbolGrid& grid, Symbol symbol);

/// Whether a symbol is so rare that it is likelier a mark or a typo than a wall or the floor.
bool is_rare(const SymbolGrid& grid, Symbol symbol);

/// The role of a usual mark that is rare enough to be one.
Role usual_role(const SymbolGrid& grid, Symbol symbol);

/// Whether the paths have a symbol of their own, other than a blank.
bool shows_paths(const SymbolGrid& grid);

/// Whether there is nothing but `#` or `█`, blanks or dots, and the usual letters.
bool is_plain_blocks(const SymbolGrid& grid);

}  // namespace maze::detail
