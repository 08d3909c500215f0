#pragma once

#include <filesystem>
#include <string>

namespace maze::arena {

/// A teacher's `pattern` as a command that works in any folder. A word that names a file, in the
/// submission's built `folder` or else in the current one, becomes its full path, and `{}` becomes
/// the `program`, or without one the folder. If the pattern names nothing of the submission, the
/// program is added at its end. The pattern and either path may be empty.
std::string run_command(std::string_view pattern, const std::filesystem::path& program,
                        const std::filesystem::path& folder);

}  // namespace maze::arena
