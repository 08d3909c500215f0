#include "platform/process/environment.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "maze/files.hpp"
#include "maze/text.hpp"

namespace maze::process {

std::string variable(const std::string& name) {
  const char* const value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

std::filesystem::path home_folder() {
  return resolved(std::filesystem::path("/") / variable("HOME"));
}

bool is_passed_on(std::string_view name) {
  // These choose the language of messages, how `clear` clears, and which installed toolchain runs.
  static const std::vector<std::string_view> names = words_of(
      "PATH HOME LANG LANGUAGE LC_ALL LC_CTYPE LC_MESSAGES TZ TERM CC CXX LD_LIBRARY_PATH "
      "JAVA_HOME "
      "PYENV_ROOT PYENV_VERSION VIRTUAL_ENV CONDA_PREFIX RBENV_VERSION ASDF_DIR ASDF_DATA_DIR "
      "RUSTUP_HOME RUSTUP_TOOLCHAIN GOROOT DOTNET_ROOT");
  return std::ranges::count(names, name) > 0;
}

std::vector<std::string> minimal_environment(const std::filesystem::path& temporary) {
  // The leak checker of `-fsanitize=address` needs `ptrace`, and ends a right program without it.
  std::vector<std::string> variables{"TMPDIR=" + temporary.string(),
                                     "XDG_CACHE_HOME=" + temporary.string(),
                                     "ASAN_OPTIONS=detect_leaks=0"};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (is_passed_on(text.substr(0, text.find('=')))) variables.emplace_back(text);
  }
  return variables;
}

}  // namespace maze::process
