#include "grade/submission.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "grade/output_parsing.hpp"
#include "grade/run_command.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "platform/process/temporary_folder.hpp"

namespace maze::grading {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::minutes build_time{3};
constexpr std::size_t largest_submission = 1024 * process::megabyte;
constexpr std::size_t most_files = 100'000;
constexpr std::size_t most_build_output = 8000;

bool has_extension(const fs::path& file, const std::set<std::string>& extensions) {
  return extensions.contains(folded(file.extension().string()));
}

bool is_cpp_source(const fs::path& file) { return has_extension(file, {".cpp", ".cc", ".cxx"}); }

/// What version control, archivers and build tools leave behind.
bool is_clutter(const fs::path& name) {
  return name.string().starts_with('.') || name == "__MACOSX" || name == "CMakeFiles";
}

/// Absolute, and without a slash at its end, through which a link would be followed.
fs::path plain_path(const fs::path& path) {
  fs::path plain;
  for (const fs::path& name : fs::current_path() / path) {
    if (!name.empty() && name != ".") plain /= name;
  }
  return plain;
}

/// A link within the submission becomes what it leads to, and one that leads out is left out.
class SubmissionCopier {
 public:
  void copy_folder(const fs::path& from, const fs::path& to) {
    entered_.push_back(canonical(from));
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
      const fs::path target = to / entry.path().filename();
      std::error_code leads_nowhere;
      if (++entries_ > most_files) throw CannotRun("it has more than 100,000 files");
      if (entry.is_symlink() &&
          !process::is_within(canonical(entry, leads_nowhere), entered_.front()))
        continue;
      if (entry.is_directory()) {
        create_directory(target);
        if (!leads_back(canonical(entry.path()))) copy_folder(entry.path(), target);
      } else if (entry.is_regular_file()) {
        copy_one(entry.path(), target);
      }
    }
    entered_.pop_back();
  }

  void copy_one(const fs::path& from, const fs::path& to) {
    bytes_ += file_size(from);
    if (bytes_ > largest_submission) throw CannotRun("it is larger than 1 GB");
    copy_file(from, to);
    permissions(to, (status(from).permissions() & fs::perms::all) | fs::perms::owner_write);
    last_write_time(to, last_write_time(from));  // by which `make` tells what is stale
  }

 private:
  /// Whether a folder is or holds one that is being copied.
  [[nodiscard]] bool leads_back(const fs::path& folder) const {
    return std::ranges::any_of(
        entered_, [&folder](const fs::path& inner) { return process::is_within(inner, folder); });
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
      if (!trimmed(line).starts_with("#include")) continue;
      const std::string name = line.substr(line.find('"') + 1);
      included.insert(fs::path(name.substr(0, name.find('"'))).filename());
    }
  }
  std::string sources;
  for (const fs::path& file : files) {
    if (is_cpp_source(file) && !included.contains(file.filename()))
      sources += ' ' + shell_word(("." / file).string());
  }
  if (sources.empty()) return {};
  std::string command = "g++ -std=gnu++20 -w -o maze-submission";
  for (const fs::path& headers : header_folders)
    command += " -iquote " + shell_word(headers.string());
  return command + sources;
}

void build(const std::string& command, const fs::path& folder, const GradeOptions& options) {
  const process::TemporaryFolder temporary;
  process::Child child({.command = "exec 2>&1; " + command,
                        .folder = folder,
                        .limits = {.memory = std::max(options.memory, process::Limits().memory),
                                   .file_size = largest_submission},
                        .variables = {{"TMPDIR", temporary.path()}},
                        .sandbox = options.sandbox,
                        .own_folders = {temporary.path(), folder}});
  child.close_input();
  const process::Ending ending = child.finish(process::Clock::now() + build_time);
  if (ending == process::Ending()) return;
  const std::string said = without_escapes(child.output());
  throw CannotRun(concat("it does not build: the build ", describe(ending), '\n',
                         first_characters(said, most_build_output)));
}

/// The program that the build made, or without a build the one that is there, if there is just one.
fs::path build_folder(const GradeOptions& options, const fs::path& folder) {
  const std::string command = options.build.empty() ? usual_build(folder) : options.build;
  auto programs = programs_in(folder);
  if (!command.empty()) {
    build(command, folder, options);
    auto made = programs_in(folder);
    std::erase_if(made,
                  [&](const auto& program) { return std::ranges::count(programs, program) > 0; });
    if (!made.empty()) programs = made;
  }
  if (programs.size() == 1) return programs.begin()->first;
  if (!options.run.empty()) return {};
  throw CannotRun(programs.empty()
                      ? "it has no C++ file and no program; say how to run it with --run"
                      : "it has several programs; say which to run with --run");
}

}  // namespace

fs::path class_folder_of(const std::vector<std::string>& submissions) {
  fs::path folder = plain_path(submissions.at(0)).parent_path();
  for (const std::string& submission : submissions) {
    while (!process::is_within(plain_path(submission).parent_path(), folder))
      folder = folder.parent_path();
  }
  return folder;
}

fs::path link_on_way_to(const fs::path& submission, const fs::path& class_folder) {
  fs::path path = plain_path(submission);
  const fs::path top = class_folder.empty() ? path.parent_path() : class_folder;
  for (; path != top && path.has_filename(); path = path.parent_path()) {
    if (std::error_code ignored; is_symlink(path, ignored)) return path.filename();
  }
  return {};
}

Program prepare_submission(const fs::path& submission, const GradeOptions& options,
                           const fs::path& build_area) {
  const fs::path folder = build_area / "submission";
  fs::path program;
  bool is_built = true;
  try {
    if (const fs::path link = link_on_way_to(submission, options.class_folder); !link.empty())
      throw CannotRun(quote(link.string()) + " is a link, which is not followed");
    if (!exists(submission)) throw CannotRun("there is no such file or folder");
    create_directory(folder);
    if (is_directory(submission)) {
      SubmissionCopier().copy_folder(submission, folder);
    } else {
      program = folder / submission.filename();
      SubmissionCopier().copy_one(submission, program);
      is_built = is_cpp_source(submission);
    }
    if (is_built) {
      program = build_folder(options, folder);
    } else if (options.run.empty() && ::access(submission.c_str(), X_OK) != 0) {
      throw CannotRun("it is not executable; say how to run it with --run");
    }
  } catch (const fs::filesystem_error& error) {
    throw CannotRun("it cannot be copied: " + error.code().message());
  }
  const RunCommand command = run_command(options.run, program, is_built ? folder : "", submission);
  return {command.text,
          {{"SUBMISSION", folder},
           {"SUBMISSION_PROGRAM", program.empty() ? folder : program},
           {"CLASSPATH", folder}},
          options.timeout,
          options.memory,
          options.sandbox,
          folder,
          command.teachers_files};
}

}  // namespace maze::grading
