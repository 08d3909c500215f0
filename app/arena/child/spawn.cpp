#include "arena/child/spawn.hpp"

#include <fcntl.h>
#include <pty.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <system_error>

#include "arena/child/interrupts.hpp"
#include "base/text.hpp"
#include "maze/diagnostic.hpp"

namespace maze::arena {
namespace {

[[noreturn]] void throw_spawn_error(int cause, std::string_view step = "start") {
  throw Error(
      detail::concat("cannot ", step, " a program: ", std::generic_category().message(cause)));
}

Descriptor owned(int number) {
  if (number < 0) throw_spawn_error(errno);
  return Descriptor(number);
}

/// The program's standard input, output and error.
using Streams = std::array<Descriptor, 3>;

void open_pipe(Descriptor& reader, Descriptor& writer) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_spawn_error(errno);
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
}

Streams connect_pipes(Spawned& ours) {
  Streams theirs;
  open_pipe(theirs[0], ours.input);
  open_pipe(ours.output, theirs[1]);
  open_pipe(ours.log, theirs[2]);
  return theirs;
}

/// A terminal that hands over whole lines, echoes nothing and leaves the output as it is.
Streams connect_terminal(Spawned& ours) {
  termios mode{};
  mode.c_cflag = CS8 | CREAD | B38400;
  mode.c_lflag = ICANON;
  mode.c_cc[VMIN] = 1;
  int master = -1;
  int slave = -1;
  if (::openpty(&master, &slave, nullptr, &mode, nullptr) != 0)
    throw_spawn_error(errno, "open a pseudo-terminal in /dev/pts for");
  ours.output = Descriptor(master);
  ours.terminal = Descriptor(slave);
  ours.input = owned(::dup(master));
  return {owned(::dup(slave)), owned(::dup(slave)), owned(::dup(slave))};
}

/// The shell sets what `posix_spawn` cannot. It counts a file's size in blocks of 512 bytes.
std::string script_for(const Launch& launch) {
  std::string script =
      detail::concat("ulimit -c 0; ulimit -f ", launch.limits.file_size / 512, " 2>/dev/null; ");
  for (const auto& [name, value] : launch.variables)
    script += detail::concat("export ", name, '=', detail::shell_word(value), "; ");
  return script + launch.command;
}

pid_t start_shell(const Launch& launch, const Streams& streams) {
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  int number = 0;
  for (const Descriptor& stream : streams)
    ::posix_spawn_file_actions_adddup2(&actions, stream.get(), number++);
  ::posix_spawn_file_actions_addclosefrom_np(&actions, number);
  if (!launch.folder.empty())
    ::posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());

  // The signals that we ignore or hold back would otherwise stay so in the program.
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  sigset_t signals;
  ::sigemptyset(&signals);
  ::posix_spawnattr_setsigmask(&attributes, &signals);
  ::sigfillset(&signals);
  ::posix_spawnattr_setsigdefault(&attributes, &signals);
  const int apart = launch.stays_in_session ? POSIX_SPAWN_SETPGROUP : POSIX_SPAWN_SETSID;
  ::posix_spawnattr_setflags(
      &attributes, static_cast<short>(apart | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF));

  std::array<std::string, 3> words{"sh", "-c", script_for(launch)};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  pid_t process = 0;
  const int failure =
      ::posix_spawn(&process, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw_spawn_error(failure);
  return process;
}

}  // namespace

Spawned spawn(const Launch& launch) {
  Spawned ours;
  const Streams theirs =
      launch.wiring == Wiring::pipes ? connect_pipes(ours) : connect_terminal(ours);
  for (const Descriptor* end : {&ours.input, &ours.output, &ours.log}) {
    if (end->is_open()) ::fcntl(end->get(), F_SETFL, O_NONBLOCK);
  }
  ours.group = start_watched_group([&] { return start_shell(launch, theirs); });
  ours.process = Descriptor(static_cast<int>(::syscall(SYS_pidfd_open, ours.group, 0)));
  if (!ours.process.is_open()) {
    const int cause = errno;
    end_watched_group(ours.group);
    throw_spawn_error(cause);
  }
  return ours;
}

}  // namespace maze::arena
