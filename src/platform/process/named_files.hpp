#pragma once

#include <string_view>

#include "platform/process/policy.hpp"

// The files that a user's shell command names, and which its program may therefore read.
namespace maze::process {

/// The length of the shell word at the start of a text, or 1 for a blank or an operator.
std::size_t shell_word_length(std::string_view text);

/// Where a command will run, which decides whether its relative paths are the user's.
enum class RunsIn : std::uint8_t { current_folder, other_folder };

/// The files and folders that a command names, with the toolchains of its programs. A name may be
/// part of a word, as in `-I/include` or `-cp a.jar:b.jar`. The command must be wholly the user's.
Paths files_named_in(std::string_view command, RunsIn where);

}  // namespace maze::process
