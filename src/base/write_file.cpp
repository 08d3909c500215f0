#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <memory>
#include <random>

#include "base/confinement.hpp"
#include "base/file.hpp"
#include "base/text.hpp"
#include "maze/diagnostic.hpp"

namespace maze::detail {

namespace fs = std::filesystem;

namespace {

using FileStatus = struct stat;

/// A file that is being written, and that vanishes unless it is published.
class Draft {
 public:
  enum class Name : std::uint8_t { later, at_once };

  /// Errors speak of `shown`.
  Draft(const fs::path& folder, fs::path shown, mode_t mode,
        [[maybe_unused]] Name when = Name::later)
      : name_(folder / concat(".maze-", std::random_device{}(), ".part")),
        shown_(std::move(shown)) {
#ifdef O_TMPFILE
    // A file without a name leaves nothing behind, even when the process is killed.
    if (when == Name::later && ::access("/proc/self/fd", X_OK) == 0)
      descriptor_ = ::open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
#endif
    nameless_ = descriptor_ >= 0;
    if (!nameless_)
      descriptor_ = ::open(name_.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode);
    require(descriptor_ >= 0);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    const int cause = errno;  // of a failure that has yet to be reported
    ::close(descriptor_);
    ::unlink(name_.c_str());
    errno = cause;
  }

  [[nodiscard]] fs::path path() const {
    return nameless_ ? fs::path(concat("/proc/self/fd/", descriptor_)) : name_;
  }

  /// Takes a file's owner and permissions. Only root can give a file to someone else.
  [[nodiscard]] bool pass_for(const FileStatus& old) const {
    const FileStatus own = status();
    const bool same_owner = own.st_uid == old.st_uid && own.st_gid == old.st_gid;
    if (!same_owner && ::fchown(descriptor_, old.st_uid, old.st_gid) != 0) return false;
    ::fchmod(descriptor_, old.st_mode & 07777U);  // some file systems have no permissions
    return true;
  }

  /// Gives the draft the target's name.
  void publish(const fs::path& target, IfExists if_exists) const {
    if (nameless_ &&
        ::linkat(AT_FDCWD, path().c_str(), AT_FDCWD, name_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      // Without hard links, a file that has no name can never get one.
      const Draft named(name_.parent_path(), shown_, 0600, Name::at_once);
      copy_into(named.path());
      require(named.pass_for(status()));
      return named.publish(target, if_exists);
    }
    if (if_exists == IfExists::refuse) return require(rename_without_replacing(name_, target));
    // Old content is given up only for new content that has reached the disk.
    require(!name_is_taken(target) || ::fsync(descriptor_) == 0 || errno == EINVAL);
    require(::rename(name_.c_str(), target.c_str()) == 0);
  }

  /// Puts the content into a file that exists. The room for it is made sure of first.
  void copy_into(const fs::path& target) const {
    const int old = ::open(target.c_str(), O_WRONLY | O_CLOEXEC);
    require(old >= 0);
    const std::unique_ptr<const int, void (*)(const int*)> closer(
        &old, [](const int* open) { ::close(*open); });
    const off_t size = status().st_size;
    const off_t old_size = ::lseek(old, 0, SEEK_END);
    const int cause = ::posix_fallocate(old, 0, size);
    if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG) {
      std::ignore = ::ftruncate(old, old_size);
      errno = cause;
      require(false);
    }
    std::array<char, 1U << 16U> piece{};
    for (off_t done = 0; done < size;) {
      const ssize_t got = ::pread(descriptor_, piece.data(), piece.size(), done);
      require(got > 0 && ::pwrite(old, piece.data(), static_cast<std::size_t>(got), done) == got);
      done += got;
    }
    require(::ftruncate(old, size) == 0 && (::fsync(old) == 0 || errno == EINVAL));
  }

 private:
  void require(bool worked) const {
    if (!worked) throw_file_error(shown_, "cannot write");
  }

  [[nodiscard]] FileStatus status() const {
    FileStatus own{};
    require(::fstat(descriptor_, &own) == 0);
    return own;
  }

  fs::path name_;
  fs::path shown_;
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
    if (stream.good()) throw;  // it was another stream that `fill` wrote to
    throw_file_error(shown, "cannot write");
  }
}

}  // namespace

void write_file(const fs::path& path, const std::function<void(std::ostream&)>& fill,
                IfExists if_exists, Readers readers) {
  if (confinement) return confinement->write(path, fill);
  FileStatus old{};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && if_exists == IfExists::refuse) {
    throw Error({Diagnostic{
        .file = path, .message = "this file exists already", .hint = "choose another name"}});
  }
  if (is_stream(path)) return fill_stream(path, path, fill);
  require_writable(path);
  if (exists && readers == Readers::owner_only) {
    old.st_mode = 0600;
    ::chmod(path.c_str(), old.st_mode);  // in case it has to be overwritten in place
  }

  const fs::path target = resolved(path);
  const bool may_rename = !exists || ::access(target.parent_path().c_str(), W_OK) == 0;
  const Draft draft(may_rename ? target.parent_path() : fs::temp_directory_path(), path,
                    exists || readers == Readers::owner_only ? 0600 : 0666);
  fill_stream(draft.path(), path, fill);
  if (exists && !(may_rename && draft.pass_for(old))) return draft.copy_into(target);
  draft.publish(target, if_exists);
}

}  // namespace maze::detail
