// The system calls on the host's files.

#include "trap.h"
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/// struct stat as the host writes it, with 32-bit times.
struct host_stat {
  uint16_t device, inode;
  uint32_t mode;
  uint16_t links, user, group, special_device;
  int32_t size, accessed, spare1, modified, spare2, changed, spare3[5];
};

static int host_stat(int call, long file, struct stat *status) {
  struct host_stat host;
  if (TRAP(TRAP_CALL, call, file, &host, 0) < 0)
    return -1;
  *status = (struct stat){.st_dev = host.device,
                          .st_ino = host.inode,
                          .st_mode = host.mode,
                          .st_nlink = host.links,
                          .st_uid = host.user,
                          .st_gid = host.group,
                          .st_rdev = host.special_device,
                          .st_size = host.size,
                          .st_atim = {host.accessed, 0},
                          .st_mtim = {host.modified, 0},
                          .st_ctim = {host.changed, 0}};
  return 0;
}

WEAK int _fstat(int file, struct stat *status) {
  return host_stat(CALL_FSTAT, file, status);
}

WEAK int _stat(const char *path, struct stat *status) {
  return host_stat(CALL_STAT, (long)path, status);
}

WEAK int _open(const char *path, int flags, ...) {
  return TRAP(TRAP_OPEN, 0, path, flags, 0);
}

WEAK int _close(int file) { return TRAP(TRAP_CLOSE, 0, file, 0, 0); }

WEAK int _read(int file, void *data, size_t size) {
  return TRAP(TRAP_READ, 0, file, data, size);
}

WEAK off_t _lseek(int file, off_t offset, int whence) {
  return TRAP(TRAP_CALL, CALL_LSEEK, file, offset, whence);
}

WEAK int _link(const char *existing, const char *created) {
  return TRAP(TRAP_CALL, CALL_LINK, existing, created, 0);
}

WEAK int _unlink(const char *path) {
  return TRAP(TRAP_CALL, CALL_UNLINK, path, 0, 0);
}

WEAK int _isatty(int file) { return (unsigned)file <= STDERR_FILENO; }

WEAK int access(const char *path, int mode) {
  struct stat status;
  if (_stat(path, &status) < 0)
    return -1;
  // R_OK, W_OK and X_OK are in the order of the owner's permission bits.
  if (~(status.st_mode / S_IXUSR) & mode) {
    errno = EACCES;
    return -1;
  }
  return 0;
}
