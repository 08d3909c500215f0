#include "platform/process/software.hpp"

#include <algorithm>
#include <fstream>
#include <set>
#include <sstream>

#include "maze/files.hpp"
#include "maze/text.hpp"
#include "platform/process/environment.hpp"

namespace maze::process {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view system_software =
    "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /gnu/store /snap /var/lib/ghc /var/lib/gems "
    "/dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat /proc/cgroups /proc/sys/vm "
    "/sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm/transparent_hugepage /etc/R "
    "/etc/ssl/openssl.cnf";

/// How the names begin of the settings in /etc that runtimes read. Others may hold passwords.
constexpr std::string_view runtime_settings =
    "ld.so. ld-musl passwd group nsswitch.conf localtime timezone locale os-release terminfo "
    "mime.types fonts crypto-policies java .java python pypy perl php ruby lua mono dotnet ghc "
    "ocaml fpc clang julia";

/// What a toolchain keeps beside its `bin`. A project may keep anything else there.
constexpr std::string_view toolchain_parts =
    "lib lib32 lib64 libexec include share pyvenv.cfg ssl/openssl.cnf x86_64-conda-linux-gnu "
    "aarch64-conda-linux-gnu";

/// Any of these marks a folder that is all software: a JDK, Go, Homebrew or a version manager.
constexpr std::string_view whole_toolchain_marks = "lib/jvm.cfg jre/lib pkg/tool Cellar shims";

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return exists(path, ignored);
}

Paths absolute_folders_in(const std::string& list_variable) {
  Paths folders;
  std::istringstream list(variable(list_variable));
  for (std::string folder; std::getline(list, folder, ':');) {
    if (folder.starts_with('/') && folder != "/") folders.emplace_back(folder);
  }
  return folders;
}

Paths settings_of_runtimes() {
  const std::vector<std::string_view> beginnings = words_of(runtime_settings);
  Paths settings = entries_of("/etc");
  std::erase_if(settings, [&](const fs::path& entry) {
    const std::string name = entry.filename();
    return std::ranges::none_of(beginnings, [&](auto start) { return name.starts_with(start); });
  });
  return settings;
}

/// Collects toolchains from their folders of programs.
class Toolchains {
 public:
  /// Adds a folder of programs, and what belongs to it.
  void add_folder(const fs::path& given) {
    std::error_code missing;
    const fs::path folder = canonical(given, missing);
    if (missing || !seen_.insert(folder).second) return;
    paths_.push_back(folder);
    if (holds_programs(folder)) add_parts(folder.parent_path());
  }

  /// Adds also what the folder's links lead to. The user has chosen a folder on the `PATH`; any
  /// other may be a stranger's, with links to anywhere.
  void add_folder_on_path(const fs::path& given) {
    add_folder(given);
    std::error_code missing;
    const fs::path folder = canonical(given, missing);
    // A distribution's own links stay within its folders, and there are thousands.
    if (missing || folder == "/usr/bin" || folder == "/usr/sbin") return;
    for (const fs::path& entry : entries_of(folder)) {
      if (is_symlink(entry, missing)) add_program(entry);
    }
  }

  /// Follows a link step by step, since that of a virtual environment leads to another toolchain.
  void add_program(fs::path program) {
    if (!is_executable_file(program)) return;
    std::error_code failed;
    for (bool is_target = false; !failed; is_target = true) {
      const fs::path folder = canonical(program.parent_path(), failed);
      if (holds_programs(folder) && is_toolchain(folder.parent_path())) add_folder(folder);
      if (is_target) paths_.push_back(program);
      program = folder / read_symlink(program, failed);
    }
  }

  Paths take() { return std::move(paths_); }

 private:
  static bool holds_programs(const fs::path& folder) {
    return folder.filename() == "bin" || folder.filename() == "shims";
  }

  static bool is_all_software(const fs::path& root) {
    return std::ranges::any_of(words_of(whole_toolchain_marks),
                               [&](std::string_view mark) { return is_there(root / mark); });
  }

  [[nodiscard]] bool is_toolchain(const fs::path& root) const {
    return root != root.root_path() && root != home_ &&
           (is_there(root / "lib") || is_all_software(root));
  }

  void add_parts(const fs::path& root) {
    if (root.filename() == ".cargo") {
      const std::string chosen = variable("RUSTUP_HOME");
      paths_.push_back(chosen.empty() ? home_ / ".rustup" : fs::path(chosen));
    }
    if (!is_toolchain(root)) return;
    const bool holds_user_data = root.filename() == ".local";  // in its `share`
    if (!holds_user_data && is_all_software(root)) return paths_.push_back(root);
    for (const std::string_view part : words_of(toolchain_parts)) {
      // The folder may be a stranger's, with a link to anywhere.
      if ((part != "share" || !holds_user_data) && is_within(resolved(root / part), root))
        paths_.push_back(root / part);
    }
    std::ifstream virtual_environment(root / "pyvenv.cfg");
    constexpr std::string_view base = "home = ";
    for (std::string line; std::getline(virtual_environment, line);) {
      if (line.starts_with(base)) add_program(fs::path(line.substr(base.size())) / "python3");
    }
  }

  fs::path home_ = home_folder();
  std::set<fs::path> seen_;
  Paths paths_;
};

}  // namespace

Paths installed_software() {
  Toolchains toolchains;
  for (const fs::path& folder : absolute_folders_in("PATH")) toolchains.add_folder_on_path(folder);
  for (const fs::path& root : absolute_folders_in("JAVA_HOME")) toolchains.add_folder(root / "bin");
  Paths software = toolchains.take();
  for (const std::string_view path : words_of(system_software)) software.emplace_back(path);
  std::ranges::move(settings_of_runtimes(), back_inserter(software));
  std::ranges::move(absolute_folders_in("LD_LIBRARY_PATH"), back_inserter(software));
  for (const fs::path& package : entries_of("/opt")) {
    if (is_there(package / "bin")) software.push_back(package);
  }
  // Version managers look for these in each folder above the current one.
  for (fs::path folder = fs::current_path(); folder.has_filename(); folder = folder.parent_path()) {
    for (const char* name : {".python-version", ".ruby-version", ".tool-versions"}) {
      if (std::error_code ignored; is_regular_file(symlink_status(folder / name, ignored)))
        software.push_back(folder / name);
    }
  }
  return software;
}

Paths private_settings() {
  Paths closed;
  Paths waiting = settings_of_runtimes();
  waiting.emplace_back("/usr/local/etc");
  while (!waiting.empty()) {
    const fs::path path = std::move(waiting.back());
    waiting.pop_back();
    std::error_code ignored;
    const fs::file_status file = symlink_status(path, ignored);
    if ((file.permissions() & fs::perms::others_read) == fs::perms::none) {
      closed.push_back(path);
    } else if (is_directory(file)) {
      std::ranges::move(entries_of(path), back_inserter(waiting));
    }
  }
  return closed;
}

bool is_system_folder(const fs::path& folder) {
  const auto folders = words_of(
      "/usr /usr/bin /usr/sbin /usr/lib /usr/include /usr/share /usr/local/bin /bin /sbin /lib");
  return std::ranges::count(folders, folder.native()) > 0;
}

bool is_executable_file(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status file = status(path, ignored);
  return is_regular_file(file) && (file.permissions() & fs::perms::owner_exec) != fs::perms::none;
}

Paths toolchain_of(const fs::path& program) {
  Toolchains toolchains;
  toolchains.add_program(absolute(program));
  return toolchains.take();
}

fs::path find_command(const fs::path& word) {
  if (word.has_parent_path()) return {};
  for (const fs::path& folder : absolute_folders_in("PATH")) {
    if (std::error_code ignored; is_regular_file(folder / word, ignored)) return folder / word;
  }
  return {};
}

}  // namespace maze::process
