// Preloaded into the program, this kills it when it renames a file, or with `KILL_AT=fsync` sooner.
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <cstring>

extern "C" int fsync(int fd) {
  const char* call = std::getenv("KILL_AT");
  if (call != nullptr && std::strcmp(call, "fsync") == 0) std::raise(SIGKILL);
  return static_cast<int>(::syscall(SYS_fsync, fd));
}

extern "C" int rename(const char* /*from*/, const char* /*to*/) { return std::raise(SIGKILL); }
