#pragma once

#include <filesystem>
#include <string_view>

namespace maze::detail {

/// An open file that grows by whole pieces, unbuffered: what `append` has taken outlives the
/// process.
class GrowingFile {
 public:
  /// Creates the file, or empties it unless it is a stream.
  static GrowingFile replace(const std::filesystem::path& path);
  /// Opens an existing file. Throws if another `extend` holds it, in this process or another.
  static GrowingFile extend(const std::filesystem::path& path);

  GrowingFile(const GrowingFile&) = delete;
  GrowingFile& operator=(const GrowingFile&) = delete;
  GrowingFile(GrowingFile&& other) noexcept;
  GrowingFile& operator=(GrowingFile&& other) noexcept;
  ~GrowingFile();

  void append(std::string_view text);
  void drop_last(std::size_t bytes);
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  GrowingFile(std::filesystem::path path, int flags);

  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace maze::detail
