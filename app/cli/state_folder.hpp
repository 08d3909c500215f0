#pragma once

#include <cstdlib>
#include <filesystem>

namespace maze::cli {

/// Where the program keeps what outlasts a run. Empty if there is no home folder.
inline std::filesystem::path state_folder() {
  // The XDG rules say to ignore a path that is not absolute.
  if (const char* state = std::getenv("XDG_STATE_HOME"); state != nullptr && state[0] == '/')
    return std::filesystem::path(state) / "maze";
  if (const char* home = std::getenv("HOME"); home != nullptr && home[0] == '/')
    return std::filesystem::path(home) / ".local/state/maze";
  return {};
}

}  // namespace maze::cli
