#pragma once

#include <string>

#include "maze/diagnostic.hpp"

namespace maze::cli {

/// A diagnostic's hint, followed by its options as they are typed on a command line, or in a
/// request.
std::string hint_with_flags(const Diagnostic& diagnostic);

}  // namespace maze::cli
