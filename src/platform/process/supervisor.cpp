#include "platform/process/supervisor.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <climits>
#include <optional>

#include "maze/text.hpp"

namespace maze::process {
namespace {

/// A call that changes a file. We make it on the program's behalf, on a file that we hold open,
/// because the program could swap the path between our check and its own call.
class FileCall {
 public:
  FileCall(const Supervisor& supervisor, const seccomp_notif& request)
      : supervisor_(supervisor), request_(request), process_(concat("/proc/", request.pid)) {}

  /// 0, or the error. Nothing if it is another kind of call.
  std::optional<int> carry_out() {
    const auto& args = request_.data.args;
    const auto descriptor = static_cast<int>(args[0]);
    switch (request_.data.nr) {
#ifdef SYS_chmod  // newer architectures have only the other two
      case SYS_chmod:
        return open_target(AT_FDCWD, args[0]) ? set_mode(args[1]) : errno;
#endif
      case SYS_fchmod:
        return open_target(descriptor, 0) ? set_mode(args[1]) : errno;
      case SYS_fchmodat:
        return open_target(descriptor, args[1]) ? set_mode(args[2]) : errno;
      case SYS_truncate:
        return open_target(AT_FDCWD, args[0]) ? set_length(args[1]) : errno;
      case SYS_utimensat: {
        const int flags = (args[3] & AT_SYMLINK_NOFOLLOW) != 0 ? O_NOFOLLOW : 0;
        return open_target(descriptor, args[1], flags) ? set_times(args[2]) : errno;
      }
      default:
        return std::nullopt;
    }
  }

 private:
  /// It may read less, at the end of the program's memory.
  bool read_memory(std::uint64_t address, void* to, std::size_t size) const {
    const Descriptor memory(::open((process_ + "/mem").c_str(), O_RDONLY | O_CLOEXEC));
    return memory.is_open() && ::pread(memory.get(), to, size, static_cast<off_t>(address)) > 0;
  }

  /// Opens what the program means by a folder and a name, or without a name by a descriptor. It
  /// fails unless that is in a writable folder.
  bool open_target(int folder, std::uint64_t name_address, int flags = 0) {
    std::array<char, PATH_MAX + 1> text{};
    if (name_address != 0 && !read_memory(name_address, text.data(), PATH_MAX)) return false;
    std::string path = text.data();
    if (constexpr std::string_view self = "/proc/self/"; path.starts_with(self)) {
      path.replace(0, self.size() - 1, process_);
    } else if (!path.starts_with('/')) {
      path = concat(process_, folder == AT_FDCWD ? "/cwd" : concat("/fd/", folder),
                    name_address == 0 ? "" : "/", path);
    }
    file_ = Descriptor(::open(path.c_str(), O_PATH | O_CLOEXEC | flags));
    if (!file_.is_open()) return false;
    target_ = concat("/proc/self/fd/", file_.get());
    std::error_code ignored;
    const std::filesystem::path real = std::filesystem::read_symlink(target_, ignored);
    const auto holds_it = [&](const auto& writable) { return is_within(real, writable); };
    const bool is_own = std::ranges::any_of(supervisor_.writable, holds_it) && is_really_at(real);
    errno = EPERM;
    return is_own;
  }

  /// Through /proc, a file in another container may show the same path as one of the program's.
  [[nodiscard]] bool is_really_at(const std::filesystem::path& path) const {
    struct stat opened {};
    struct stat there {};
    return ::fstat(file_.get(), &opened) == 0 &&
           (opened.st_nlink == 0 ||
            (::lstat(path.c_str(), &there) == 0 && opened.st_dev == there.st_dev &&
             opened.st_ino == there.st_ino));
  }

  static int error_of(int result) { return result == 0 ? 0 : errno; }

  [[nodiscard]] int set_mode(std::uint64_t mode) const {
    return error_of(::chmod(target_.c_str(), static_cast<mode_t>(mode & ACCESSPERMS)));
  }

  [[nodiscard]] int set_length(std::uint64_t length) const {
    if (length > supervisor_.largest_file) return EFBIG;
    return error_of(::truncate(target_.c_str(), static_cast<off_t>(length)));
  }

  [[nodiscard]] int set_times(std::uint64_t address) const {
    std::array<timespec, 2> times{{{0, UTIME_NOW}, {0, UTIME_NOW}}};
    if (address != 0 && !read_memory(address, times.data(), sizeof times)) return EFAULT;
    return error_of(::utimensat(AT_FDCWD, target_.c_str(), times.data(), 0));
  }

  const Supervisor& supervisor_;
  const seccomp_notif& request_;
  std::string process_;
  Descriptor file_;
  std::string target_;  // leads to `file_`, whatever is renamed
};

/// 0 if the first argument names a process or thread of the group, or the group; or else the error.
int error_of_process_call(const seccomp_data& call, pid_t group) {
  const auto target = static_cast<pid_t>(call.args[0]);
  if (target <= 0) return call.nr == SYS_kill && (target == 0 || target == -group) ? 0 : EPERM;
  const pid_t its_group = ::getpgid(target);
  if (its_group < 0) return ESRCH;
  return its_group == group ? 0 : EPERM;
}

}  // namespace

void Supervisor::answer(pid_t group) const {
  seccomp_notif request{};
  if (::ioctl(requests.get(), SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) return;
  seccomp_notif_resp response{};
  response.id = request.id;
  if (const std::optional<int> error = FileCall(*this, request).carry_out()) {
    response.error = -*error;
  } else {
    // The process is named in a register, which cannot change, so the kernel may go on.
    response.error = -error_of_process_call(request.data, group);
    if (response.error == 0) response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  }
  ::ioctl(requests.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace maze::process
