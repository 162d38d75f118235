// What e-hal.c loads. It works for a while, reports by every route that the
// eSDK has, and then echoes what the host leaves in the DRAM.

#include <e_lib.h>

volatile unsigned mail[2] SECTION("shared_dram");

int main(void) {
  unsigned index = e_group_config.core_row * 2 + e_group_config.core_col;
  e_coreid_t id = e_get_coreid();
  e_wait(E_CTIMER_0, 100000);
  *(volatile unsigned *)0x7000 = id;
  e_write(&e_emem_config, &id, 0, 0, (unsigned *)0x1800000 + index, 4);
  if (index)
    return 0;
  while (!mail[0]) {
  }
  mail[1] = mail[0] + 1;
  return 0;
}
