#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "maze/layout.hpp"

namespace maze::detail {

/// The next word, cut short if it is absurdly long. Nothing at the end of the input.
std::optional<std::string> read_word(std::istream& in);

/// The move that a word names, or the moves of a route such as `EESE`. None for any other word.
Route moves_in(const Layout& layout, std::string_view word);

}  // namespace maze::detail
