#pragma once

#include <string>

#include "maze/diagnostic.hpp"

namespace maze::cli {

/// The command line's spelling of an option: `--per-page`.
std::string as_flag(std::string_view option);

/// A diagnostic's hint, followed by its options as they are typed on a command line.
std::string hint_with_flags(const Diagnostic& diagnostic);

/// The diagnostic with that hint, and with the options of its readings as they are typed.
Diagnostic with_flags(Diagnostic diagnostic);

}  // namespace maze::cli
