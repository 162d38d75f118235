// A host program in the eSDK's manner: it sleeps and then reads, and polls
// through a pointer.
// RUN: %host-cc %s -o %t -le-hal -le-loader
// RUN: eze-cc %S/Inputs/device.c -T %ldf/fast.ldf -le-lib -o %t.elf
// RUN: env EHAL_TARGET=sim %t %t.elf 2>&1 | FileCheck %s
// RUN: llvm-objcopy -O srec %t.elf %t.srec
// RUN: env EHAL_TARGET=sim %t %t.srec 2>&1 | FileCheck %s
// CHECK: e_open: e_init has not been called

#include <assert.h>
#include <e-loader.h>
#include <stdio.h>
#include <unistd.h>

static void refusals(e_epiphany_t *group, e_mem_t *dram) {
  unsigned words[2];
  e_epiphany_t outside;
  // CHECK: e_open: 2 x 2 cores at (3,0) are not within 4 x 4
  assert(e_open(&outside, 3, 0, 2, 2) == E_ERR);
  // CHECK: e_read: 1 x 1 cores at (2,0) are not within 2 x 2
  assert(e_read(group, 2, 0, 0, words, 4) == E_ERR);
  // CHECK: e_write:
  assert(e_write(group, 0, 0, 0x7FFC, words, 8) == E_ERR);
  // CHECK: e_read: 8 bytes at offset 0x1fffffc are not within the DRAM
  assert(e_read(dram, 0, 0, 0xFFFFFC, words, 8) == E_ERR);
  // CHECK: e_load_group: {{.*}}absent.elf
  assert(e_load("absent.elf", group, 0, 0, E_TRUE) == E_ERR);
}

int main(int argc, char **argv) {
  e_platform_t platform;
  e_epiphany_t group;
  e_mem_t dram;
  assert(argc == 2 && e_open(&group, 0, 0, 1, 1) == E_ERR);
  assert(e_init(NULL) == E_OK && e_reset_system() == E_OK);
  assert(e_get_platform_info(&platform) == E_OK);
  assert(platform.row == 32 && platform.col == 8 && platform.cols == 4);
  assert(e_open(&group, 1, 2, 2, 2) == E_OK && group.base_coreid == 0x84A);
  assert(e_alloc(&dram, 0x1000000, 0x1000000) == E_OK);
  assert(dram.ephy_base == (off_t)0x8F000000);
  refusals(&group, &dram);

  assert(e_load_group(argv[1], &group, 0, 0, 2, 2, E_FALSE) == E_OK);
  assert(e_start_group(&group) == E_OK);
  usleep(10000);
  for (unsigned number = 0; number < group.num_cores; number++) {
    unsigned row, col, id[2], local, shared;
    e_get_coords_from_num(&group, number, &row, &col);
    assert(e_read(&group, row, col, E_REG_COREID, id, sizeof id) == 4);
    assert(e_read(&group, row, col, 0x7000, &local, 4) == 4);
    assert(e_read(&dram, 0, 0, 0x800000 + 4 * number, &shared, 4) == 4);
    assert(id[0] == 0x84A + 64 * row + col);
    assert(local == id[0] && shared == id[0]);
    assert(((unsigned *)group.core[row][col].mems.base)[0x1C00] == id[0]);
  }

  volatile unsigned *mail = dram.base;
  mail[0] = 41;
  while (mail[1] != 42) {
  }

  assert(e_is_addr_on_group(&group, (void *)0x84A00000));
  assert(!e_is_addr_on_group(&group, (void *)0x80800000));
  assert(e_is_addr_on_chip((void *)0x80800000) &&
         e_is_addr_in_emem(0x8F000000));
  assert(e_close(&group) == E_OK && e_free(&dram) == E_OK);
  return e_finalize();
}
