#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

// Which files other people's programs may reach. Nothing here enforces it.
namespace maze::process {

using Paths = std::vector<std::filesystem::path>;

/// What one command's programs may reach besides the installed software and their own folders.
/// Paths may be relative, lead through links or not exist.
struct Policy {
  Paths named{};    ///< To read and run, as if they were installed software
  Paths allowed{};  ///< To read and run, by `--allow`
  /// Closed even where they lie among installed software, as the home folder always is.
  Paths private_folders{};
  /// Unreadable even inside an allowed or the shared folder. If one does not exist yet, all files
  /// that are made in its folder later are unreadable.
  Paths secrets{};
  std::filesystem::path shared_folder{};  ///< To read and write; absolute, and without links
  /// Must be off if a secret will be written in the shared folder while programs run. They could
  /// otherwise give its name, or its folder's, to something that they may read.
  bool allows_renames = true;
};

/// What may be done to a file, or to all that is in a folder.
enum class Access : std::uint8_t {
  read,  ///< And run
  /// List, make, write and remove. Links and named pipes cannot be made, since the user's next
  /// command would follow them out of the folder, or wait on them.
  write,
  own,  ///< All of these, with links and named pipes
};

struct Grant {
  std::filesystem::path path;  ///< Absolute, and without links
  Access access = Access::read;
};

/// The policy as a list that only adds rights. A folder that holds something closed is replaced by
/// its other entries, as they are now. What is granted inside a closed folder stays granted.
/// Throws `Error` if an allowed path is missing or is a secret.
std::vector<Grant> grants_of(const Policy& policy);

/// Whether `path` is `folder` or lies in it, going by their names alone.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// The entries of a folder; none if it cannot be listed.
Paths entries_of(const std::filesystem::path& folder);

}  // namespace maze::process
