#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "maze/document.hpp"

namespace maze::cli {

/// What a text file holds beside its maze, in words that follow "would lose", or nothing if the
/// maze accounts for all of it. Spacing, separators and the choice of one symbol for another do not
/// count. In doubt, something is left out. `document` was read from `file`, with
/// `LoadOptions::symbols`.
std::optional<std::string> left_out_of(const Document& document, std::istream& file);

}  // namespace maze::cli
