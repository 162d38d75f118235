// Global addresses that count from the workgroup's first core.

#include <eze/group.h>

void *ez_global_address(const volatile void *address, unsigned row,
                        unsigned col) {
  if (ez_core_of(address))
    return (void *)address;
  return ez_global_core(address, row, col);
}
