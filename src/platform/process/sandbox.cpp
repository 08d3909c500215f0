#include "platform/process/sandbox.hpp"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>

#include "maze/diagnostic.hpp"
#include "maze/files.hpp"
#include "maze/text.hpp"
#include "platform/process/child.hpp"
#include "platform/process/temporary_folder.hpp"

namespace maze::process {
namespace {

[[noreturn]] void refuse_to_confine(std::string_view cause) {
  throw Error(concat("cannot confine programs here (", printable(cause), ')'),
              "that takes Linux 5.19 or later with Landlock and seccomp; if you trust the "
              "programs, add --no-sandbox");
}

/// Each rule holds a file open, and a folder may have more entries than the usual limit of 1,024.
void make_room_for_files(std::size_t count) {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur += std::min<rlim_t>(count, limit.rlim_max - limit.rlim_cur);
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

/// With no new privileges, not even root gets a capability back by starting a program.
bool drop_privileges(bool keeps_file_access) {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
  if (::syscall(SYS_capget, &header, sets.data()) != 0) return false;
  const std::uint32_t kept = keeps_file_access ? sets[0].permitted & (1U << CAP_DAC_OVERRIDE) : 0;
  sets = {{{kept, kept, 0}}};
  return ::syscall(SYS_capset, &header, sets.data()) == 0 &&
         ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

}  // namespace

Sandbox::Sandbox(const Policy& policy) : policy_(policy) {
  const std::vector<Grant> grants = grants_of(policy);
  // Root often works in another user's folder, as in a container. Landlock binds it all the same.
  struct stat folder {};
  needs_root_access_ = ::geteuid() == 0 && ::stat(".", &folder) == 0 && folder.st_uid != 0;
  try {
    make_room_for_files(grants.size());
    for (const Grant& grant : grants) rules_.push_back(landlock_rule(grant));
    filter_.emplace(policy.allows_renames);
  } catch (const std::system_error& error) {
    refuse_to_confine(error.what());
  }
  if (const std::string failure = try_out(); !failure.empty()) refuse_to_confine(failure);
}

/// Unless every part works, right programs would fail, and be given no marks. `chmod` needs them
/// all, including our right to read a child's memory.
std::string Sandbox::try_out() const {
  const TemporaryFolder folder;
  try {
    Child child({.command = "command -p chmod 700 .",
                 .folder = folder.path(),
                 .sandbox = this,
                 .own_folders = {folder.path()}});
    const Ending ending = child.finish(Clock::now() + std::chrono::minutes(1));
    if (ending == Ending()) return {};
    return concat("a trial ", describe(ending), ": ", last_line(child.log()));
  } catch (const Error& error) {
    return error.cause().message;
  } catch (const std::system_error& error) {
    return error.what();
  }
}

Confinement::Confinement(const Launch& launch, const Descriptor& terminal)
    : sandbox_(*launch.sandbox) {
  const auto add = [this](const LandlockRule& rule) {
    if (!ruleset_.add(rule)) throw std::system_error(errno, std::generic_category(), "Landlock");
  };
  std::ranges::for_each(sandbox_.rules_, add);
  for (const std::filesystem::path& file : launch.readable_files) {
    const auto is_it = [&](const auto& secret) { return same_file(file, secret); };
    if (std::ranges::none_of(sandbox_.policy_.secrets, is_it))
      add(landlock_rule({resolved(file), Access::read}));
  }
  for (const std::filesystem::path& folder : launch.own_folders)
    add(landlock_rule({supervisor_.writable.emplace_back(canonical(folder)), Access::own}));
  // It opens the terminal again if it names /dev/stdin.
  if (terminal.is_open()) {
    const std::filesystem::path link = concat("/proc/self/fd/", terminal.get());
    add(landlock_rule({read_symlink(link), Access::own}));
  }
  if (!sandbox_.policy_.shared_folder.empty())
    supervisor_.writable.push_back(sandbox_.policy_.shared_folder);
  supervisor_.largest_file = launch.limits.file_size;
}

bool Confinement::enter() {
  if (!drop_privileges(sandbox_.needs_root_access_) || !ruleset_.enforce(supervisor_.own_process))
    return false;
  supervisor_.requests = sandbox_.filter_->enforce();
  return supervisor_.requests.is_open();
}

}  // namespace maze::process
