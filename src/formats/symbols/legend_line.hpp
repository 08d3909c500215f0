#pragma once

#include <functional>
#include <map>

#include "formats/symbols/conventions.hpp"

namespace maze::detail {

/// How often a maze has a symbol. Starts and goals are seldom common.
enum class Use : std::uint8_t { none, rare, common };
using SymbolUse = std::function<Use(std::string_view symbol)>;

using StatedRoles = std::map<std::string, Role, std::less<>>;

/// What phrases such as `SYMBOL is ROLE` and `ROLE is SYMBOL` say. The first for a symbol counts.
StatedRoles read_legend(const std::vector<std::string>& lines, const SymbolUse& use_of);

}  // namespace maze::detail
