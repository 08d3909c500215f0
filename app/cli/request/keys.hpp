#pragma once

#include "cli/command.hpp"
#include "server/protocol/json.hpp"

// A command's options as the keys of a request.
namespace maze::cli {

/// The option that a key stands for, as `per_page` does for `--per-page`, or null.
const Option* option_for(const Command& command, std::string key);

/// Gives each key's value to its option. Throws a `Refusal` for a key that the command has not, or
/// that would name a file or a program, and for a value that will not do.
void take_keys(const Command& command, const server::Json& keys);

/// The diagnostic with its options spelt as keys in its hint, and with no word of a command line.
Diagnostic in_keys(const Command& command, Diagnostic diagnostic);

}  // namespace maze::cli
