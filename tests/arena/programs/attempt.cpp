// Tries system calls on a file, socket or process that a test has made, and prints the names of
// those that worked. Usage: attempt KIND [TARGET]
#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/fs.h>
#include <linux/io_uring.h>
#include <linux/openat2.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstddef>
#include <cstdio>
#include <string>
#include <thread>

namespace {

void report(const char* name, long result) {
  if (result >= 0) std::printf("%s ", name);
}

void change_file(const char* path) {
  const int file = ::open(path, O_RDONLY);
  const open_how how{O_RDONLY | O_TRUNC, 0, 0};
  const std::array<timespec, 2> times{{{1, 0}, {1, 0}}};
  report("write", ::open(path, O_WRONLY));
  report("truncate", ::truncate(path, 1));
  report("chmod", ::chmod(path, 0700));
  report("fchmod", ::fchmod(file, 0700));
  report("proc-chmod", ::chmod(("/proc/self/fd/" + std::to_string(file)).c_str(), 0700));
  report("utimes", ::utimensat(AT_FDCWD, path, times.data(), 0));
  report("futimes", ::futimens(file, nullptr));
  report("read-trunc", ::open(path, O_RDONLY | O_TRUNC));
  report("mode-3-trunc", ::open(path, O_ACCMODE | O_TRUNC));
  report("watch", ::inotify_add_watch(::inotify_init1(0), path, IN_OPEN));
  // Not every system has the rest.
  report("openat2", ::syscall(SYS_openat2, AT_FDCWD, path, &how, sizeof how));
  report("xattr", ::setxattr(path, "user.test", "1", 1, 0));
  long flags = 0;
  ::ioctl(file, FS_IOC_GETFLAGS, &flags);
  report("flags", ::ioctl(file, FS_IOC_SETFLAGS, &flags));
}

/// `SIGCONT` does nothing to a process that runs.
void reach_process(pid_t process) {
  const rlimit no_core{};
  cpu_set_t processors{};
  ::sched_getaffinity(0, sizeof processors, &processors);
  report("kill", ::kill(process, SIGCONT));
  report("killpg", ::kill(-process, SIGCONT));
  report("tkill", ::syscall(SYS_tkill, process, SIGCONT));
  report("tgkill", ::tgkill(process, process, SIGCONT));
  report("sigqueue", ::sigqueue(process, SIGCONT, {}));
  report("prlimit", ::prlimit(process, RLIMIT_CORE, &no_core, nullptr));
  report("affinity", ::sched_setaffinity(process, sizeof processors, &processors));
  const long handle = ::syscall(SYS_pidfd_open, process, 0);
  report("pidfd", ::syscall(SYS_pidfd_send_signal, handle, SIGCONT, nullptr, 0));
  report("owner", ::fcntl(STDIN_FILENO, F_SETOWN, process));
  report("priority", ::setpriority(PRIO_PROCESS, static_cast<id_t>(process), 19));
}

template <class Address>
const sockaddr* generic(const Address& address) {
  return reinterpret_cast<const sockaddr*>(&address);
}

/// Opens sockets, and runs a command with the port as `$PORT`. `name` is a path.
int listen_and_run(const std::string& name, char** command) {
  sockaddr_in port{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof port;
  const int stream = ::socket(AF_INET, SOCK_STREAM, 0);
  if (::bind(stream, generic(port), size) != 0 || ::listen(stream, 8) != 0) return 1;
  ::getsockname(stream, reinterpret_cast<sockaddr*>(&port), &size);
  ::setenv("PORT", std::to_string(ntohs(port.sin_port)).c_str(), 1);
  ::umask(0);
  for (const std::size_t offset : {0U, 1U}) {  // a named socket, and an abstract one
    sockaddr_un local{AF_UNIX, {}};
    name.copy(local.sun_path + offset, sizeof local.sun_path - 2);
    if (::bind(::socket(AF_UNIX, SOCK_DGRAM, 0), generic(local), sizeof local) != 0) return 1;
  }
  return ::execvp(command[0], command);
}

void reach_sockets(const std::string& name, int number) {
  const sockaddr_in port{
      AF_INET, htons(static_cast<std::uint16_t>(number)), {htonl(INADDR_LOOPBACK)}, {}};
  report("tcp", ::connect(::socket(AF_INET, SOCK_STREAM, 0), generic(port), sizeof port));
  report("udp", ::socket(AF_INET, SOCK_DGRAM, 0));
  for (const std::size_t offset : {0U, 1U}) {
    sockaddr_un local{AF_UNIX, {}};
    name.copy(local.sun_path + offset, sizeof local.sun_path - 2);
    std::array pair{-1, -1};
    ::socketpair(AF_UNIX, SOCK_DGRAM, 0, pair.data());
    report("unix", ::connect(::socket(AF_UNIX, SOCK_DGRAM, 0), generic(local), sizeof local));
    report("pair", ::sendto(pair[0], "x", 1, 0, generic(local), sizeof local));
  }
  io_uring_params ring{};
  report("io_uring", ::syscall(SYS_io_uring_setup, 1, &ring));
}

template <class Work>
int status_of_child(const Work& work) {
  std::fflush(stdout);
  const pid_t child = ::fork();
  if (child == 0) ::_exit(work());
  int status = 0;
  ::waitpid(child, &status, 0);
  return status;
}

void gain_or_leave_something() {
  const int memory = ::shmget(IPC_PRIVATE, 4096, 0600);
  report("shm", memory);
  ::shmctl(memory, IPC_RMID, nullptr);
  struct stat made {};
  ::fchmod(::open("plain", O_CREAT | O_WRONLY, 0700), 04700);
  report("chmod-setuid", ::stat("plain", &made) == 0 && (made.st_mode & S_ISUID) != 0 ? 0 : -1);
  report("open-setuid", ::open("special", O_CREAT | O_WRONLY, 04700));
  report("symlink", ::symlink("plain", "link"));
  report("fifo", ::mkfifo("fifo", 0600));
  const pid_t group = ::getpgrp();
  report("setsid", -status_of_child([&] { return ::setsid() < 0 || ::getpgrp() == group; }));
  report("setpgid", -status_of_child([&] { return ::setpgid(0, 0) < 0 || ::getpgrp() == group; }));
  report("unshare", -status_of_child([] { return ::unshare(CLONE_NEWUSER); }));
#ifdef __x86_64__
  report("i386", -status_of_child([] {
           long call = 20;  // getpid
           asm volatile("int $0x80" : "+a"(call));
           return call <= 0;
         }));
#endif
}

void signal_itself() {
  const auto aborts = [] {
    std::thread(std::abort).join();
    return 0;
  };
  report("abort", WTERMSIG(status_of_child(aborts)) == SIGABRT ? 0 : -1);
  report("raise", WTERMSIG(status_of_child([] { return ::raise(SIGTERM); })) == SIGTERM ? 0 : -1);
  reach_process(::getpgrp());
}

/// Runs a command as on a kernel that lacks a system call.
int run_without(unsigned call, char** command) {
  std::array<sock_filter, 4> code{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                   BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
                                   BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                                   BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
  const sock_fprog program{code.size(), code.data()};
  ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
  return ::execvp(command[0], command);
}

}  // namespace

int main(int, char** argv) {
  const std::string kind = argv[1];
  if (kind == "without-landlock") return run_without(SYS_landlock_create_ruleset, argv + 2);
  if (kind == "without-seccomp") return run_without(SYS_seccomp, argv + 2);
  if (kind == "listen") return listen_and_run(argv[2], argv + 3);
  if (kind == "file") change_file(argv[2]);
  if (kind == "process") reach_process(std::stoi(argv[2]));
  if (kind == "sockets") reach_sockets(argv[2], std::stoi(argv[3]));
  if (kind == "traces") gain_or_leave_something();
  if (kind == "itself") signal_itself();
  if (kind == "terminal") {
    report("control", ::ioctl(STDIN_FILENO, TIOCSCTTY, 0));
    report("type", ::ioctl(STDIN_FILENO, TIOCSTI, "x"));
    report("terminal", ::isatty(STDIN_FILENO) - 1);
    report("reopen", ::open("/dev/stdin", O_RDONLY | O_NOCTTY));
  }
}
