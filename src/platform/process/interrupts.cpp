#include "platform/process/interrupts.hpp"

#include <sys/wait.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <mutex>

#include "platform/process/watchdog.hpp"

namespace maze::process {
namespace {

constexpr std::size_t most_children = 1024;  // more than there are jobs, or seats in a game
constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// A signal handler reads all of these, so there are no locks and no allocations.
std::span<std::atomic<pid_t>> watched_groups;
std::array<struct sigaction, NSIG> earlier_actions;
std::atomic<bool> is_deferring;
std::atomic<int> deferred_signal;

void call_previous_handler(int signal) {
  ::sigaction(signal, &earlier_actions[static_cast<std::size_t>(signal)], nullptr);
  ::raise(signal);
}

void on_interrupt(int signal) {
  const int interrupted_errno = errno;
  const bool defers = is_deferring;
  if (defers) deferred_signal = signal;
  for (const auto& slot : watched_groups) {
    if (const pid_t group = slot; group != 0) ::kill(-group, SIGKILL);
  }
  if (!defers) call_previous_handler(signal);
  errno = interrupted_errno;
}

void catch_interrupts() {
  static std::once_flag once;
  std::call_once(once, [] {
    watched_groups = start_watchdog(most_children);
    std::signal(SIGCHLD, SIG_DFL);  // if our parent ignored it, there would be no status to read
    for (const int signal : interrupts) {
      struct sigaction& earlier = earlier_actions[static_cast<std::size_t>(signal)];
      ::sigaction(signal, nullptr, &earlier);
      if (earlier.sa_handler != SIG_IGN) std::signal(signal, on_interrupt);
    }
  });
}

void replace_watched(pid_t old_group, pid_t new_group) {
  for (auto& slot : watched_groups) {
    if (pid_t expected = old_group; slot.compare_exchange_strong(expected, new_group)) return;
  }
}

/// Keeps all signals from this thread while it lives, and so from a child that shares our memory.
class HeldInterrupts {
 public:
  HeldInterrupts() {
    sigset_t held;
    ::sigfillset(&held);
    ::pthread_sigmask(SIG_BLOCK, &held, &earlier_);
  }
  HeldInterrupts(const HeldInterrupts&) = delete;
  HeldInterrupts& operator=(const HeldInterrupts&) = delete;
  ~HeldInterrupts() { ::pthread_sigmask(SIG_SETMASK, &earlier_, nullptr); }

 private:
  sigset_t earlier_{};
};

}  // namespace

pid_t start_watched_group(const std::function<pid_t()>& start) {
  catch_interrupts();
  const HeldInterrupts held;
  const pid_t group = start();
  replace_watched(0, group);
  return group;
}

int end_watched_group(pid_t group) {
  // Until the leader has been waited for, no other group can get its number.
  ::kill(-group, SIGKILL);
  replace_watched(group, 0);
  int status = 0;
  while (::waitpid(group, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

DeferredInterrupts::DeferredInterrupts() {
  catch_interrupts();
  is_deferring = true;
}

DeferredInterrupts::~DeferredInterrupts() {
  is_deferring = false;
  if (const int signal = deferred_signal.exchange(0); signal != 0) call_previous_handler(signal);
}

void throw_if_interrupted() {
  if (deferred_signal != 0) throw Interrupted();
}

}  // namespace maze::process
