#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace maze::grading {

struct RunCommand {
  std::string text;
  std::vector<std::filesystem::path>
      teachers_files;  ///< The files in it that are not the student's
};

/// A teacher's `pattern` as a command that works in any folder. A word that names a file, in the
/// submission's built `folder` (empty for a single file) or else in the current one, becomes its
/// full path, and `{}` becomes the `program`, or without one the folder. If the pattern names
/// nothing of the submission, the program is added at its end. A word may also name the `original`
/// of a single file. The pattern and any path may be empty.
RunCommand run_command(std::string_view pattern, const std::filesystem::path& program,
                       const std::filesystem::path& folder,
                       const std::filesystem::path& original = {});

}  // namespace maze::grading
