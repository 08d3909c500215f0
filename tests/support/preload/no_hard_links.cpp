// Preloaded into the program, this makes any file system behave as one without hard links does.
#include <cerrno>

extern "C" int link(const char* /*from*/, const char* /*to*/) {
  errno = EPERM;
  return -1;
}

extern "C" int linkat(int /*from_folder*/, const char* from, int /*to_folder*/, const char* to,
                      int /*flags*/) {
  return link(from, to);
}

// Such file systems tend to take no flags for renaming either.
extern "C" int renameat2(int /*from_folder*/, const char* /*from*/, int /*to_folder*/,
                         const char* /*to*/, unsigned /*flags*/) {
  errno = EINVAL;
  return -1;
}
