#include "platform/process/named_files.hpp"

#include <glob.h>

#include <algorithm>
#include <set>
#include <span>

#include "maze/text.hpp"
#include "platform/process/environment.hpp"
#include "platform/process/software.hpp"

namespace maze::process {
namespace {

namespace fs = std::filesystem;

/// Without a short option in front, and with a leading `~` or variable replaced.
std::string expanded_name(std::string name) {
  if (name.starts_with('-')) name.erase(0, 2);
  std::string first = name.substr(0, name.find('/'));
  const std::string rest = name.substr(first.size());
  if (first == "~") first = "$HOME";
  if (!first.starts_with('$')) return name;
  std::erase_if(first, [](char c) { return c == '$' || c == '{' || c == '}'; });
  return is_passed_on(first) ? variable(first) + rest : "";
}

/// Adds each word, its pieces, and the words of a quoted command in it.
void add_possible_names(std::string_view command, std::set<std::string>& names) {
  while (!command.empty()) {
    const std::string_view typed = command.substr(0, shell_word_length(command));
    command.remove_prefix(typed.size());
    std::string word;
    char quote = 0;
    for (const char c : typed) {
      if (c == quote || (quote == 0 && (c == '\'' || c == '"'))) {
        quote = quote == 0 ? c : '\0';
      } else if (c != '\\' || quote != 0) {
        word += c;
      }
    }
    if (word != typed) add_possible_names(word, names);
    names.insert(expanded_name(word));
    for (std::size_t at = 0, end = 0; at < word.size(); at = end + 1) {
      end = std::min(word.find_first_of("=:,", at), word.size());
      names.insert(expanded_name(word.substr(at, end - at)));
    }
  }
}

Paths paths_matching(const std::string& pattern) {
  Paths paths{pattern};
  glob_t found{};
  if (::glob(pattern.c_str(), 0, nullptr, &found) == 0)
    std::ranges::copy(std::span(found.gl_pathv, found.gl_pathc), back_inserter(paths));
  ::globfree(&found);
  return paths;
}

/// A lone `/` is more often a character than a folder, and devices are nobody's files.
bool is_users_file(const fs::path& path) {
  std::error_code missing;
  const fs::path real = canonical(path, missing);
  return real.has_filename() && !is_within(real, "/proc") && !is_within(real, "/dev") &&
         !is_within(real, "/sys");
}

/// A bot may come with links of any name, so only one to a program is followed out of its folder.
bool leads_out_of_current_folder(const fs::path& path) {
  const fs::path here = fs::current_path();
  return is_within((here / path).lexically_normal(), here) && !is_within(canonical(path), here) &&
         !is_executable_file(path);
}

/// Such as `venv/bin/python`, and unlike the teacher's own `bin/solution`.
bool is_in_environment(const fs::path& program) {
  const fs::path root = program.parent_path().parent_path();
  std::error_code ignored;
  return exists(root / "pyvenv.cfg", ignored) || exists(root / "conda-meta", ignored) ||
         exists(root / "lib/jvm.cfg", ignored);
}

}  // namespace

std::size_t shell_word_length(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size() &&
         std::string_view(" \t\n;&|<>()").find(text[at]) == std::string_view::npos) {
    if (text[at] == '\'' || text[at] == '"') {
      at = text.find(text[at], at + 1);
    } else if (text[at] == '\\') {
      ++at;
    }
    at = std::min(at, text.size() - 1) + 1;
  }
  return std::max<std::size_t>(at, 1);
}

Paths files_named_in(std::string_view command, RunsIn where) {
  std::set<std::string> names;
  add_possible_names(command, names);
  Paths files;
  for (const std::string& name : names) {
    if (const fs::path program = find_command(name); !program.empty()) {
      files.push_back(program);
      std::ranges::move(toolchain_of(program), back_inserter(files));
    }
    for (const fs::path& path : paths_matching(name)) {
      if (!is_users_file(path)) continue;
      if (where == RunsIn::current_folder && leads_out_of_current_folder(path)) continue;
      const bool is_users = path.is_absolute() || where == RunsIn::current_folder;
      if (is_users) files.push_back(path);
      if (is_users || is_in_environment(path))
        std::ranges::move(toolchain_of(path), back_inserter(files));
    }
  }
  return files;
}

}  // namespace maze::process
