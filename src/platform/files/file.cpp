#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <iostream>

#include "maze/diagnostic.hpp"
#include "maze/files.hpp"
#include "maze/text.hpp"

namespace maze {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void throw_about(const fs::path& path, std::string message) {
  throw Error({Diagnostic{.file = path.string(), .message = std::move(message)}});
}

}  // namespace

fs::path resolved(const fs::path& path) {
  std::error_code error;
  fs::path absolute = fs::absolute(path, error);
  // A link may lead to a file that is yet to be made.
  for (int hops = 0; hops < 40 && fs::is_symlink(absolute, error) && !fs::exists(absolute, error);
       ++hops)
    absolute = absolute.parent_path() / fs::read_symlink(absolute, error);
  const fs::path canonical = fs::weakly_canonical(absolute, error);
  return error ? absolute : canonical;
}

void throw_file_error(const fs::path& path, std::string_view what) {
  const std::string cause = std::generic_category().message(errno);
  throw_about(path, concat(what, ": ", cause));
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  const auto status = fs::status(path, ignored);
  return fs::exists(status) && !fs::is_directory(status);
}

std::ifstream open_for_reading(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored))
    throw_about(path, "cannot read: this is a folder, not a file");
  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw_file_error(path, "cannot read");
  return stream;
}

std::istream& standard_input() { return std::cin; }

bool holds_nothing(const fs::path& path) {
  std::error_code error;
  return is_stream(path) || fs::file_size(path, error) == 0 || error;
}

void remove_file(const fs::path& path) {
  std::error_code ignored;
  fs::remove(path, ignored);
}

bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return !a.empty() && !b.empty() && (fs::equivalent(a, b, ignored) || resolved(a) == resolved(b));
}

bool name_is_taken(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

bool is_stream(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_other(path, ignored)) return true;
  return fs::exists(path, ignored) &&
         (same_file(path, "/dev/stdout") || same_file(path, "/dev/stderr"));
}

void require_writable(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored))
    throw_about(path, "cannot write: this is a folder, not a file");
  const fs::path needed = fs::exists(path, ignored) ? path : resolved(path).parent_path() / ".";
  if (::access(needed.c_str(), W_OK) != 0) throw_file_error(path, "cannot write");
}

bool rename_without_replacing(const fs::path& from, const fs::path& to) {
#ifdef RENAME_NOREPLACE
  if (::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return true;
  if (errno != EINVAL && errno != ENOSYS) return false;
#endif
  // Where the file system cannot do that, an empty file holds the name for a moment.
  const int claim = ::open(to.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
  if (claim < 0) return false;
  ::close(claim);
  if (::rename(from.c_str(), to.c_str()) == 0) return true;
  const int cause = errno;
  ::unlink(to.c_str());
  errno = cause;
  return false;
}

fs::path move_aside(const fs::path& path) {
  for (std::size_t number = 1;; ++number) {
    fs::path aside =
        path.parent_path() / concat(path.stem().string(), '-', number, path.extension().string());
    if (rename_without_replacing(path, aside)) return aside;
    if (errno != EEXIST) throw_file_error(path, "cannot move this file aside");
  }
}

}  // namespace maze
