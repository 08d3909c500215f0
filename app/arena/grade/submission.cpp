#include "arena/grade/submission.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "arena/grade/reading.hpp"
#include "arena/grade/run_command.hpp"
#include "base/text.hpp"

namespace maze::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::minutes build_time{3};
constexpr std::size_t largest_submission = 1024 * megabyte;
constexpr std::size_t most_files = 100'000;
constexpr std::size_t most_build_output = 8000;

bool has_extension(const fs::path& file, const std::set<std::string>& extensions) {
  return extensions.contains(detail::folded(file.extension().string()));
}

bool is_cpp_source(const fs::path& file) { return has_extension(file, {".cpp", ".cc", ".cxx"}); }

/// What version control, archivers and build tools leave behind.
bool is_clutter(const fs::path& name) {
  return name.string().starts_with('.') || name == "__MACOSX" || name == "CMakeFiles";
}

/// Links become what they lead to, so that no build can reach the original through one.
class FolderCopier {
 public:
  void copy(const fs::path& from, const fs::path& to) {
    entered_.push_back(canonical(from));
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
      const fs::path target = to / entry.path().filename();
      std::error_code leads_nowhere;
      if (++entries_ > most_files) throw Unrunnable("it has more than 100,000 files");
      if (entry.is_directory(leads_nowhere)) {
        create_directory(target);
        if (!leads_back(canonical(entry.path()))) copy(entry.path(), target);
      } else if (entry.is_regular_file(leads_nowhere)) {
        bytes_ += entry.file_size();
        if (bytes_ > largest_submission) throw Unrunnable("it is larger than 1 GB");
        copy_file(entry.path(), target);
        permissions(target, fs::perms::owner_write, fs::perm_options::add);
        last_write_time(target, entry.last_write_time());  // by which `make` tells what is stale
      }
    }
    entered_.pop_back();
  }

 private:
  /// Whether a folder is or holds one that is being copied.
  [[nodiscard]] bool leads_back(const fs::path& folder) const {
    return std::ranges::any_of(entered_, [&folder](const fs::path& inner) {
      return std::ranges::mismatch(folder, inner).in1 == folder.end();
    });
  }

  std::vector<fs::path> entered_;
  std::size_t entries_ = 0;
  std::uintmax_t bytes_ = 0;
};

/// Relative to the folder.
std::set<fs::path> files_in(const fs::path& folder) {
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    if (is_clutter(entry->path().filename())) {
      entry.disable_recursion_pending();
    } else if (is_regular_file(entry->symlink_status())) {
      files.insert(entry->path().lexically_relative(folder));
    }
  }
  return files;
}

/// By its first bytes, since archives and some disks mark every file as executable.
bool is_program(const fs::path& file) {
  std::string start(4, '\0');
  std::ifstream(file).read(start.data(), std::ssize(start));
  return ::access(file.c_str(), X_OK) == 0 && (start == "\177ELF" || start.starts_with("#!"));
}

std::map<fs::path, fs::file_time_type> programs_in(const fs::path& folder) {
  std::map<fs::path, fs::file_time_type> programs;
  for (const fs::path& file : files_in(folder)) {
    if (is_program(folder / file)) programs[folder / file] = last_write_time(folder / file);
  }
  return programs;
}

/// Compiles the C++ files that no other file includes. Empty if there are none.
std::string usual_build(const fs::path& folder) {
  const std::set<fs::path> files = files_in(folder);
  std::set<fs::path> header_folders;
  std::set<fs::path> included;
  for (const fs::path& file : files) {
    const bool is_header = has_extension(file, {".h", ".hpp", ".hh"});
    if (is_header) header_folders.insert(("." / file).parent_path());
    if (!is_header && !is_cpp_source(file)) continue;
    std::ifstream in(folder / file);
    for (std::string line; std::getline(in, line);) {
      if (!detail::trimmed(line).starts_with("#include")) continue;
      const std::string name = line.substr(line.find('"') + 1);
      included.insert(fs::path(name.substr(0, name.find('"'))).filename());
    }
  }
  std::string sources;
  for (const fs::path& file : files) {
    if (is_cpp_source(file) && !included.contains(file.filename()))
      sources += ' ' + detail::shell_word(("." / file).string());
  }
  if (sources.empty()) return {};
  std::string command = "g++ -std=gnu++20 -w -o maze-submission";
  for (const fs::path& headers : header_folders)
    command += " -iquote " + detail::shell_word(headers.string());
  return command + sources;
}

void build(const std::string& command, const fs::path& folder, const fs::path& temporary,
           std::size_t memory) {
  Child child(
      {.command = "exec 2>&1; " + command,
       .folder = folder,
       .limits = {.memory = std::max(memory, Limits().memory), .file_size = largest_submission},
       .variables = {{"TMPDIR", temporary}}});
  child.close_input();
  const Ending ending = child.finish(Clock::now() + build_time);
  if (ending == Ending()) return;
  const std::string said = without_escapes(child.output());
  throw Unrunnable(detail::concat("it does not build: the build ", describe(ending), '\n',
                                  detail::first_characters(said, most_build_output)));
}

/// The program that the build made, or without a build the one that is there, if there is just one.
fs::path build_folder(const Procedure& procedure, const fs::path& folder,
                      const fs::path& temporary) {
  const std::string command = procedure.build.empty() ? usual_build(folder) : procedure.build;
  auto programs = programs_in(folder);
  if (!command.empty()) {
    build(command, folder, temporary, procedure.memory);
    auto made = programs_in(folder);
    std::erase_if(made,
                  [&](const auto& program) { return std::ranges::count(programs, program) > 0; });
    if (!made.empty()) programs = made;
  }
  if (programs.size() == 1) return programs.begin()->first;
  if (!procedure.run.empty()) return {};
  throw Unrunnable(programs.empty()
                       ? "it has no C++ file and no program; say how to run it with --run"
                       : "it has several programs; say which to run with --run");
}

}  // namespace

Program prepare_submission(const fs::path& submission, const Procedure& procedure,
                           const fs::path& workshop) {
  fs::path folder = workshop / "submission";
  fs::path program;
  try {
    if (!exists(submission)) throw Unrunnable("there is no such file or folder");
    if (is_directory(submission) || is_cpp_source(submission)) {
      create_directory(folder);
      if (is_directory(submission)) {
        FolderCopier().copy(submission, folder);
      } else {
        copy_file(submission, folder / submission.filename());
      }
      program = build_folder(procedure, folder, workshop);
    } else {
      program = absolute(submission);
      folder.clear();
      if (procedure.run.empty() && ::access(program.c_str(), X_OK) != 0)
        throw Unrunnable("it is not executable; say how to run it with --run");
    }
  } catch (const fs::filesystem_error& error) {
    throw Unrunnable("it cannot be copied: " + error.code().message());
  }
  const std::string home = folder.empty() ? program.parent_path() : folder;
  return {run_command(procedure.run, program, folder),
          {{"SUBMISSION", home},
           {"SUBMISSION_PROGRAM", program.empty() ? folder : program},
           {"CLASSPATH", home}},
          procedure.timeout,
          procedure.memory};
}

}  // namespace maze::arena
