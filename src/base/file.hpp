#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <string_view>

// Files, with errors that name the path and the cause. All of the library's POSIX calls are here.
namespace maze::detail {

/// Throws an `Error` about a file: what could not be done, and what `errno` says.
[[noreturn]] void throw_file_error(const std::filesystem::path& path, std::string_view what);

std::ifstream open_for_reading(const std::filesystem::path& path);

/// Whether two paths lead to one file, which need not exist yet.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// An open file that grows by whole pieces, unbuffered: what `append` has taken outlives the
/// process.
class GrowingFile {
 public:
  /// Creates the file, or empties it.
  static GrowingFile replace(const std::filesystem::path& path);
  /// Opens an existing file. Throws if another `extend` holds it, in this process or another.
  static GrowingFile extend(const std::filesystem::path& path);

  GrowingFile(const GrowingFile&) = delete;
  GrowingFile& operator=(const GrowingFile&) = delete;
  GrowingFile(GrowingFile&& other) noexcept;
  GrowingFile& operator=(GrowingFile&& other) noexcept;
  ~GrowingFile();

  void append(std::string_view text);
  /// Cuts off whatever follows the last line end.
  void drop_torn_line();
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  GrowingFile(std::filesystem::path path, int flags);

  std::filesystem::path path_;
  int descriptor_;
};

enum class IfExists : std::uint8_t { replace, refuse };

/// Has `fill` write a file, which appears complete or not at all.
void write_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& fill,
                IfExists if_exists = IfExists::replace);

}  // namespace maze::detail
