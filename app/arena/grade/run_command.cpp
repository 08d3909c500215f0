#include "arena/grade/run_command.hpp"

#include <cstdlib>
#include <sstream>

#include "arena/child/child.hpp"
#include "arena/grade/manner.hpp"
#include "base/file.hpp"
#include "base/text.hpp"

namespace maze::arena {
namespace {

/// The length of the shell word at the start of a text, or 1 for a blank or an operator.
std::size_t shell_word_length(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size() &&
         std::string_view(" \t\n;&|<>()").find(text[at]) == std::string_view::npos) {
    const bool is_quote = text[at] == '\'' || text[at] == '"';
    at = is_quote ? std::min(text.find(text[at], at + 1), text.size() - 1) + 1 : at + 1;
  }
  return std::max<std::size_t>(at, 1);
}

bool is_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored);
}

/// No file of a student's may stand in for such a command, which may be the sandbox.
bool is_installed_command(const std::filesystem::path& word) {
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path == nullptr || word.has_parent_path() ? "" : path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (folder.starts_with('/') && is_file(folder / word)) return true;
  }
  return false;
}

}  // namespace

std::string run_command(std::string_view pattern, const std::filesystem::path& program,
                        const std::filesystem::path& folder) {
  const std::string itself = shell_word((program.empty() ? folder : program).string());
  std::string command;
  bool names_submission = pattern.find("SUBMISSION") != std::string_view::npos;
  for (pattern = detail::trimmed(pattern); !pattern.empty();) {
    std::string word(pattern.substr(0, shell_word_length(pattern)));
    pattern.remove_prefix(word.size());
    std::string name = word;
    std::erase_if(name, [](char c) { return c == '\'' || c == '"'; });
    const std::filesystem::path file = name;

    if (name == fixed_maze_name || name == history_name) {
      // These are meant to be in the scratch folder.
    } else if (name == "{}" || (folder.empty() &&
                                (file == program.filename() || detail::same_file(file, program)))) {
      word = itself;
      names_submission = true;
    } else if (word.find("{}") != std::string::npos) {
      // Inside the teacher's quotes, a quoted path would be shell syntax again.
      for (std::size_t at = 0; (at = word.find("{}", at)) != std::string::npos;)
        word.replace(at, 2, "\"$SUBMISSION_PROGRAM\"");
      names_submission = true;
    } else if (!folder.empty() && file.is_relative() && is_file(folder / file) &&
               !is_installed_command(file)) {
      word = shell_word((folder / file).string());
      names_submission = true;
    } else if (is_file(file) && (!command.empty() || file.has_parent_path())) {
      word = shell_word(absolute(file).string());
    }
    command += word;
  }
  return names_submission || program.empty() ? command : command + ' ' + itself;
}

}  // namespace maze::arena
