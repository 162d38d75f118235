// The eSDK start-up under each script, and neither map's words under the other.
// RUN: eze-cc %s -T %ldf/internal.ldf -o %t.elf && eze-run %t.elf
// RUN: eze-cc %s -T %ldf/fast.ldf -o %t.elf && eze-run %t.elf
// RUN: eze-cc %s -T %ldf/legacy.ldf -o %t.elf && eze-run %t.elf
// RUN: not eze-cc %s -DEZE -T %ldf/internal.ldf -o %t.elf 2>&1 | FileCheck %s --check-prefix=EZE
// RUN: not eze-cc %s -DESDK -le-lib -o %t.elf 2>&1 | FileCheck %s --check-prefix=ESDK
// EZE: error: {{.*}}ez_config
// ESDK: error: {{.*}}{{workgroup_cfg|e_group_config}}

#include <e_lib.h>
#include <ezecore.h>

static volatile int constructed, zeroed;

__attribute__((constructor)) static void construct(void) { constructed++; }

int main(void) {
#ifdef EZE
  return ez_config.core_row;
#elif defined(ESDK)
  return e_group_config.core_row;
#endif
  return constructed != 1 || zeroed || EZ_MOVFS(ipend) ||
         EZ_MOVFS(imask) != 0x3FE;
}
