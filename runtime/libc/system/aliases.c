// The system calls under their POSIX names, which ISO C leaves to programs, and
// under the names by which newlib calls them.

#include "libc.h"
#include <fcntl.h>
#include <reent.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/times.h>
#include <unistd.h>

#define LIST(...) __VA_ARGS__
#define SYSTEM_CALL(result, name, parameters, arguments)                       \
  result _##name parameters;                                                   \
  WEAK result name parameters { return _##name arguments; }                    \
  WEAK result _##name##_r(UNUSED_STATE, LIST parameters) {                     \
    return _##name arguments;                                                  \
  }

// clang-format off
SYSTEM_CALL(int, close, (int file), (file))
SYSTEM_CALL(int, fstat, (int file, struct stat *status), (file, status))
SYSTEM_CALL(int, gettimeofday, (struct timeval *time, void *zone), (time, zone))
SYSTEM_CALL(int, isatty, (int file), (file))
SYSTEM_CALL(int, kill, (int process, int signal), (process, signal))
SYSTEM_CALL(int, link, (const char *old, const char *new), (old, new))
SYSTEM_CALL(off_t, lseek, (int file, off_t to, int whence), (file, to, whence))
SYSTEM_CALL(int, stat, (const char *path, struct stat *status), (path, status))
SYSTEM_CALL(clock_t, times, (struct tms *times), (times))
SYSTEM_CALL(int, unlink, (const char *path), (path))
// clang-format on

// The rest differ between their forms.
WEAK int read(int file, void *data, size_t size) {
  return _read(file, data, size);
}
WEAK _ssize_t _read_r(UNUSED_STATE, int file, void *data, size_t size) {
  return _read(file, data, size);
}

WEAK int write(int file, const void *data, size_t size) {
  return _write(file, data, size);
}
WEAK _ssize_t _write_r(UNUSED_STATE, int file, const void *data, size_t size) {
  return _write(file, data, size);
}

WEAK int open(const char *path, int flags, ...) { return _open(path, flags); }
WEAK int _open_r(UNUSED_STATE, const char *path, int flags, int mode) {
  return _open(path, flags, mode);
}

WEAK int getpid(void) { return _getpid(); }
WEAK int _getpid_r(UNUSED_STATE) { return _getpid(); }
