#include "platform/process/temporary_folder.hpp"

#include <algorithm>
#include <cstdlib>

#include "maze/files.hpp"
#include "platform/process/policy.hpp"

namespace maze::process {
namespace {

/// Gives us back the rights to folders that a program has closed.
void unlock_folders(const std::filesystem::path& top) {
  std::error_code ignored;
  for (Paths waiting{top}; !waiting.empty();) {
    const std::filesystem::path path = std::move(waiting.back());
    waiting.pop_back();
    if (!is_directory(symlink_status(path, ignored))) continue;
    permissions(path, std::filesystem::perms::owner_all, ignored);
    std::ranges::move(entries_of(path), back_inserter(waiting));
  }
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
  std::string name = absolute(std::filesystem::temp_directory_path() / "maze-XXXXXX");
  if (::mkdtemp(name.data()) == nullptr) throw_file_error(name, "cannot make the folder");
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code failed;
  std::filesystem::remove_all(path_, failed);
  if (!failed) return;
  unlock_folders(path_);
  std::filesystem::remove_all(path_, failed);
}

}  // namespace maze::process
