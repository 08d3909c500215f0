#pragma once

#include <string>

#include "maze/diagnostic.hpp"

namespace maze::cli {

/// A diagnostic's hint, followed by its options as they are typed on a command line, or in a
/// request.
std::string hint_with_flags(const Diagnostic& diagnostic);

/// A word as a shell takes it: in quotes, if it needs them.
std::string shell_word(std::string_view word);

}  // namespace maze::cli
