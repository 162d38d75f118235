// Named regions and the trace log, from both sides.
// RUN: %host-cc %s -o %t -le-hal
// RUN: eze-cc %S/Inputs/named-device.c -T %ldf/internal.ldf -le-lib -o %t.elf
// RUN: env EHAL_TARGET=sim %t %t.elf

#include <assert.h>
#include <e-loader.h>
#include <e-trace.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

static void allocation(void) {
  e_mem_t first, second, again;
  assert(e_shm_alloc(&first, "first", 13) == E_OK);
  assert(e_shm_alloc(&second, "second", 8) == E_OK);
  assert(second.ephy_base == first.ephy_base + 16);
  assert(e_shm_alloc(&again, "first", 8) == E_ERR && errno == EEXIST);
  assert(e_shm_alloc(&again, "huge", 4 << 20) == E_ERR && errno == ENOMEM);

  assert(e_shm_attach(&again, "first") == E_OK && again.base == first.base);
  assert(e_shm_release("first") == E_OK);
  assert(e_shm_get_shmtable()->regions[0].valid);
  assert(e_shm_release("first") == E_OK);
  assert(e_shm_attach(&again, "first") == E_ERR && errno == ENOENT);
  assert(e_shm_alloc(&again, "third", 16) == E_OK && again.base == first.base);
}

int main(int argc, char **argv) {
  e_epiphany_t group;
  e_mem_t results, log;
  assert(argc == 2 && e_init(NULL) == E_OK);
  allocation();
  assert(e_shm_alloc(&results, "results", 100) == E_OK);
  assert(e_shm_alloc(&log, HOST_TRACE_SHM_NAME, 64) == E_OK);
  assert(e_open(&group, 0, 0, 1, 2) == E_OK);
  assert(e_load(argv[1], &group, 0, 1, E_TRUE) == E_OK);
  usleep(10000);

  char text[6];
  unsigned record[2];
  assert(e_read(&results, 0, 0, 8, text, 6) == 6 && !strcmp(text, "named"));
  assert(e_read(&log, 0, 0, 32, record, 8) == 8);
  assert(record[0] > 0xFFFF0000 && record[1] == 0xCA380978);
  return e_finalize();
}
