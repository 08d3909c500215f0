#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>

namespace maze::detail {

/// Stands in for the file system in a process that works for a stranger. While there is one, the
/// functions of `base/file.hpp` know of one file to read, and write to no disk.
struct Confinement {
  std::filesystem::path name;    ///< What the one file is called
  std::filesystem::path source;  ///< Where its content really is
  /// Is given whatever would have been written.
  std::function<void(const std::filesystem::path&, const std::function<void(std::ostream&)>&)>
      write;

  [[nodiscard]] bool has(const std::filesystem::path& path) const {
    return !name.empty() && path == name;
  }
};

/// It is set before any thread starts, and never again.
inline std::optional<Confinement> confinement;

/// Whether there is something to read under this name.
bool is_file(const std::filesystem::path& path);

}  // namespace maze::detail
