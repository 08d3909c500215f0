#include "platform/process/policy.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "maze/diagnostic.hpp"
#include "maze/files.hpp"
#include "maze/text.hpp"
#include "platform/process/environment.hpp"
#include "platform/process/software.hpp"

namespace maze::process {
namespace {

namespace fs = std::filesystem;

/// In this order, whatever is in a folder comes straight after it.
using PathSet = std::set<fs::path>;

PathSet real_paths(const Paths& paths) {
  PathSet real;
  for (const fs::path& path : paths) {
    if (path.empty()) continue;
    const fs::path found = resolved(path);
    real.insert(found.has_filename() ? found : found.parent_path());
  }
  return real;
}

/// A link on the way to a secret could be replaced by a folder, so it is closed like the secret.
void add_links_on_way_to(const fs::path& secret, PathSet& secrets) {
  for (fs::path path = fs::current_path() / secret; path.has_relative_path();
       path = path.parent_path()) {
    if (std::error_code ignored; is_symlink(path, ignored))
      secrets.insert(resolved(path.parent_path()) / path.filename());
  }
}

/// Adds the other names, within `folders`, of those secrets that have hard links.
void add_hard_links(PathSet& secrets, const PathSet& folders) {
  std::error_code ignored;
  const auto has_links = [&](const fs::path& file) {
    return is_regular_file(symlink_status(file, ignored)) && hard_link_count(file, ignored) > 1;
  };
  // All names of a file show one time, so few pairs have to be compared.
  std::multimap<fs::file_time_type, fs::path> linked;
  for (const fs::path& secret : secrets) {
    if (has_links(secret)) linked.emplace(last_write_time(secret, ignored), secret);
  }
  if (linked.empty()) return;
  for (Paths waiting(folders.begin(), folders.end()); !waiting.empty();) {
    const fs::path path = std::move(waiting.back());
    waiting.pop_back();
    if (is_directory(symlink_status(path, ignored))) {
      if (!secrets.contains(path)) std::ranges::move(entries_of(path), back_inserter(waiting));
    } else if (has_links(path)) {
      const auto [first, last] = linked.equal_range(last_write_time(path, ignored));
      const auto is_it = [&](const auto& other) { return equivalent(path, other.second, ignored); };
      if (std::any_of(first, last, is_it)) secrets.insert(path);
    }
  }
}

/// Adds `path`, or if something in it is closed, all else that is in it.
void add_around(const fs::path& path, const PathSet& closed, PathSet& open) {
  const auto next = closed.lower_bound(path);
  if (next == closed.end() || !is_within(*next, path)) {
    open.insert(path);
  } else if (*next != path) {
    for (const fs::path& entry : entries_of(path)) add_around(entry, closed, open);
  }
}

void refuse_bad_allowances(const Paths& allowed, const PathSet& secrets) {
  for (const fs::path& path : allowed) {
    const std::string refusal = "cannot allow " + quote(path.string());
    if (std::error_code ignored; !exists(path, ignored))
      throw Error(refusal + ": there is no such file or folder");
    if (secrets.contains(canonical(path)))
      throw Error(refusal + ": it holds what the programs must not read",
                  "allow only the files that they need");
  }
}

}  // namespace

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

Paths entries_of(const fs::path& folder) {
  Paths entries;
  std::error_code failed;
  for (fs::directory_iterator entry(folder, failed), end; !failed && entry != end;
       entry.increment(failed))
    entries.push_back(entry->path());
  return entries;
}

std::vector<Grant> grants_of(const Policy& policy) {
  PathSet secrets = real_paths(policy.secrets);
  for (const fs::path& secret : policy.secrets) add_links_on_way_to(secret, secrets);
  secrets.insert("/proc");  // other processes' command lines hold mazes' IDs, seeds and passwords
  refuse_bad_allowances(policy.allowed, secrets);
  PathSet chosen = real_paths(policy.allowed);
  const PathSet shared = real_paths({policy.shared_folder});
  chosen.insert(shared.begin(), shared.end());
  PathSet software = real_paths(policy.named);
  PathSet users_own = software;
  users_own.insert(chosen.begin(), chosen.end());
  add_hard_links(secrets, users_own);

  PathSet closed = real_paths(policy.private_folders);
  closed.merge(real_paths({variable("HOME"), fs::current_path(), fs::temp_directory_path()}));
  std::erase_if(closed, is_system_folder);
  closed.merge(real_paths(private_settings()));
  closed.insert(secrets.begin(), secrets.end());

  software.merge(real_paths(installed_software()));
  PathSet open;
  for (const fs::path& path : software) add_around(path, closed, open);
  for (const fs::path& path : chosen) add_around(path, secrets, open);

  std::vector<Grant> grants;
  for (const fs::path& path : open) {
    if (grants.empty() || !is_within(path, grants.back().path)) grants.push_back({path});
  }
  for (const fs::path& folder : shared) grants.push_back({folder, Access::write});
  for (const char* device : {"/dev/null", "/dev/zero", "/dev/full"})
    grants.push_back({device, Access::own});
  return grants;
}

}  // namespace maze::process
