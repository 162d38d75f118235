// The system calls on time and processes. A core is the only process there is.

#include "trap.h"
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

enum { PROCESS_ID = 1, SIGNALLED_STATUS = 128 };

WEAK int _gettimeofday(struct timeval *time, void *zone) {
  (void)zone;
  uint32_t host[2];
  if (TRAP(TRAP_CALL, CALL_GETTIMEOFDAY, host, 0, 0) < 0)
    return -1;
  if (time)
    *time = (struct timeval){host[0], host[1]};
  return 0;
}

WEAK clock_t _times(struct tms *times) {
  uint32_t host[2];
  if (TRAP(TRAP_CALL, CALL_GETTIMEOFDAY, host, 0, 0) < 0)
    return -1;
  clock_t now = host[0] * CLOCKS_PER_SEC + host[1] / (1000000 / CLOCKS_PER_SEC);
  *times = (struct tms){.tms_utime = now};
  return now;
}

WEAK int _getpid(void) { return PROCESS_ID; }

WEAK int _kill(int process, int signal) {
  if (process != PROCESS_ID) {
    errno = ESRCH;
    return -1;
  }
  if (signal)
    _exit(SIGNALLED_STATUS + signal);
  return 0;
}
