#include "platform/process/watchdog.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <memory>
#include <system_error>

namespace maze::process {
namespace {

/// It is forked from a process with threads, so it makes nothing but system calls.
[[noreturn]] void run_watchdog(int lifeline, std::span<std::atomic<pid_t>> groups) {
  // A signal to our parent's group, or to all that are called maze, must not end this one first.
  ::setsid();
  ::prctl(PR_SET_NAME, "watchdog");
  sigset_t all;
  ::sigfillset(&all);
  ::sigprocmask(SIG_SETMASK, &all, nullptr);
  ::dup2(lifeline, STDIN_FILENO);
  ::closefrom(STDIN_FILENO + 1);
  // Nothing is ever written, so this returns when the other end is closed.
  for (char byte = 0; ::read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR;) {
  }
  for (const auto& slot : groups) {
    if (const pid_t group = slot; group != 0) ::kill(-group, SIGKILL);
  }
  ::_exit(0);
}

}  // namespace

std::span<std::atomic<pid_t>> start_watchdog(std::size_t slot_count) {
  using Slot = std::atomic<pid_t>;
  const auto require = [](bool succeeded) {
    if (!succeeded)
      throw std::system_error(errno, std::generic_category(), "cannot start a program");
  };
  void* const shared = ::mmap(nullptr, slot_count * sizeof(Slot), PROT_READ | PROT_WRITE,
                              MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  require(shared != MAP_FAILED);
  const std::span slots(static_cast<Slot*>(shared), slot_count);
  std::uninitialized_value_construct(slots.begin(), slots.end());

  std::array<int, 2> lifeline{};
  require(::pipe2(lifeline.data(), O_CLOEXEC) == 0);
  // By way of a second fork, so that our only children are the programs.
  const pid_t between = ::fork();
  require(between >= 0);
  if (between == 0) {
    if (::fork() == 0) run_watchdog(lifeline[0], slots);
    ::_exit(0);
  }
  ::waitpid(between, nullptr, 0);
  ::close(lifeline[0]);  // the other end stays open for as long as we live
  return slots;
}

}  // namespace maze::process
