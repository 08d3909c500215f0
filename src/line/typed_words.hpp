#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "maze/direction.hpp"

namespace maze::detail {

/// The next word, cut short if it is absurdly long. Nothing at the end of the input.
std::optional<std::string> read_word(std::istream& in);

/// The moves of a word of several capitals from `NESW`. In small letters it could be a typo.
std::optional<Route> parse_route(std::string_view word);

}  // namespace maze::detail
