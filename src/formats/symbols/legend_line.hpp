#pragma once

#include <functional>
#include <map>

#include "formats/symbols/customs.hpp"

namespace maze::detail {

/// How often a maze has a symbol. Starts and goals are seldom common.
enum class Use : std::uint8_t { none, rare, common };
using SymbolUse = std::function<Use(std::string_view symbol)>;

using StatedRoles = std::map<std::string, Role, std::less<>>;

/// Adds what `SYMBOL is ROLE` and `ROLE is SYMBOL` say of the symbols that have no role yet.
void read_legend_line(std::string_view line, const SymbolUse& use_of, StatedRoles& roles);

}  // namespace maze::detail
