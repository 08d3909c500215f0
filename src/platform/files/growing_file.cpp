#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <utility>

#include "maze/diagnostic.hpp"
#include "maze/files.hpp"

namespace maze {

namespace fs = std::filesystem;

namespace {

bool cut_off(int descriptor, std::size_t bytes) {
  return ::ftruncate(descriptor, ::lseek(descriptor, 0, SEEK_END) - static_cast<off_t>(bytes)) == 0;
}

}  // namespace

GrowingFile::GrowingFile(fs::path path, int flags)
    : path_(std::move(path)),
      descriptor_(::open(path_.c_str(), flags | O_APPEND | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) throw_file_error(path_, "cannot write");
}

GrowingFile GrowingFile::replace(const fs::path& path) {
  return {path, O_WRONLY | O_CREAT | (is_stream(path) ? 0 : O_TRUNC)};
}

GrowingFile GrowingFile::extend(const fs::path& path) {
  GrowingFile file(path, O_RDWR);
  if (::flock(file.descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Error({Diagnostic{.file = path,
                            .message = "this game is being played elsewhere",
                            .hint = "quit it there first"}});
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
    cut_off(descriptor_, done);
    errno = cause;
    throw_file_error(path_, "cannot write");
  }
}

void GrowingFile::drop_last(std::size_t bytes) {
  if (!cut_off(descriptor_, bytes)) throw_file_error(path_, "cannot write");
}

}  // namespace maze
