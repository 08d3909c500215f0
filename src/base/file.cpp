#include "base/file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <random>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "maze/diagnostic.hpp"

namespace maze::detail {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void throw_about(const fs::path& path, std::string message, std::string hint = {}) {
  throw Error(
      {Diagnostic{.file = path.string(), .message = std::move(message), .hint = std::move(hint)}});
}

/// A file that is being written beside its target, and that vanishes unless it is published.
class Draft {
 public:
  Draft(const fs::path& target, const fs::path& shown)
      : name_(target.parent_path() / concat(".maze-", std::random_device{}(), ".part")) {
#ifdef O_TMPFILE
    // A file without a name leaves nothing behind, even when the process is killed.
    if (::access("/proc/self/fd", X_OK) == 0) {
      descriptor_ = ::open(name_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    }
#endif
    nameless_ = descriptor_ >= 0;
    if (!nameless_)
      descriptor_ = ::open(name_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor_ < 0) throw_file_error(shown, "cannot write");
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    ::close(descriptor_);
    ::unlink(name_.c_str());
  }

  [[nodiscard]] fs::path path() const {
    return nameless_ ? fs::path(concat("/proc/self/fd/", descriptor_)) : name_;
  }

  [[nodiscard]] bool publish(const fs::path& target, IfExists if_exists) const {
    // Old content is given up only for new content that has reached the disk.
    if (std::error_code ignored;
        fs::exists(target, ignored) && ::fsync(descriptor_) != 0 && errno != EINVAL)
      return false;
    if (nameless_ &&
        ::linkat(AT_FDCWD, path().c_str(), AT_FDCWD, name_.c_str(), AT_SYMLINK_FOLLOW) != 0)
      return false;
    if (if_exists == IfExists::refuse) {
      if (::link(name_.c_str(), target.c_str()) == 0) return true;
      if (errno == EEXIST) return false;  // otherwise the file system has no hard links
    }
    return ::rename(name_.c_str(), target.c_str()) == 0;
  }

 private:
  fs::path name_;
  int descriptor_ = -1;
  bool nameless_ = false;
};

void fill_stream(const fs::path& path, const fs::path& shown,
                 const std::function<void(std::ostream&)>& fill) {
  std::ofstream stream;
  stream.exceptions(std::ios::badbit | std::ios::failbit);
  try {
    stream.open(path, std::ios::binary | std::ios::app);
    fill(stream);
    stream.close();
  } catch (const std::ios::failure&) {
    throw_file_error(shown, "cannot write");
  }
}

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

}  // namespace

void throw_file_error(const fs::path& path, std::string_view what) {
  const std::string cause = std::generic_category().message(errno);
  throw_about(path, concat(what, ": ", cause));
}

std::ifstream open_for_reading(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored))
    throw_about(path, "cannot read: this is a folder, not a file");
  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw_file_error(path, "cannot read");
  return stream;
}

bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return !a.empty() && !b.empty() && (fs::equivalent(a, b, ignored) || resolved(a) == resolved(b));
}

GrowingFile::GrowingFile(fs::path path, int flags)
    : path_(std::move(path)),
      descriptor_(::open(path_.c_str(), flags | O_APPEND | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) throw_file_error(path_, "cannot write");
}

GrowingFile GrowingFile::replace(const fs::path& path) {
  return {path, O_WRONLY | O_CREAT | O_TRUNC};
}

GrowingFile GrowingFile::extend(const fs::path& path) {
  GrowingFile file(path, O_RDWR);
  if (::flock(file.descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw_about(path, "this game is being played elsewhere", "quit it there first");
  }
  return file;
}

GrowingFile::GrowingFile(GrowingFile&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

GrowingFile& GrowingFile::operator=(GrowingFile&& other) noexcept {
  path_.swap(other.path_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

GrowingFile::~GrowingFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

void GrowingFile::append(std::string_view text) {
  for (std::size_t done = 0; done < text.size();) {
    const ssize_t written = ::write(descriptor_, text.data() + done, text.size() - done);
    if (written > 0) done += static_cast<std::size_t>(written);
    if (written >= 0 || errno == EINTR) continue;
    const int cause = errno;
    // Half a piece would spoil whatever is appended once there is room again.
    std::ignore =
        ::ftruncate(descriptor_, ::lseek(descriptor_, 0, SEEK_END) - static_cast<off_t>(done));
    errno = cause;
    throw_file_error(path_, "cannot write");
  }
}

void GrowingFile::drop_torn_line() {
  const off_t size = ::lseek(descriptor_, 0, SEEK_END);
  off_t kept = size;
  char last = 0;
  while (kept > 0 && ::pread(descriptor_, &last, 1, kept - 1) == 1 && last != '\n' && last != '\r')
    --kept;
  if (kept < size && ::ftruncate(descriptor_, kept) != 0) throw_file_error(path_, "cannot write");
}

void write_file(const fs::path& path, const std::function<void(std::ostream&)>& fill,
                IfExists if_exists) {
  std::error_code ignored;
  const fs::file_status existing = fs::status(path, ignored);
  if (fs::exists(existing)) {
    if (if_exists == IfExists::refuse)
      throw_about(path, "this file exists already", "choose another name");
    // A device, a pipe or a stream that is already open cannot be swapped for another file.
    const bool is_redirected = same_file(path, "/dev/stdout") || same_file(path, "/dev/stderr");
    if (!fs::is_regular_file(existing) || is_redirected) return fill_stream(path, path, fill);
    if (::access(path.c_str(), W_OK) != 0) throw_file_error(path, "cannot write");
  }
  const fs::path target = resolved(path);
  const Draft draft(target, path);
  fill_stream(draft.path(), path, fill);
  if (fs::exists(existing)) fs::permissions(draft.path(), existing.permissions(), ignored);
  if (!draft.publish(target, if_exists)) throw_file_error(path, "cannot write");
}

}  // namespace maze::detail
