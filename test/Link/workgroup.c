// A section tagged @workgroup has an initialised copy for each core.
// RUN: eze-cc %s -mmax-cores=5 -o %t && eze-run %t
// RUN: llvm-readelf -S %t | FileCheck %s
// RUN: eze-cc %s -mmax-cores=5 -o %t -Wl,--no-whole-program && eze-run %t
// RUN: llvm-readelf -S %t | FileCheck %s
// CHECK: .data_bank2 PROGBITS 00004000 {{[0-9a-f]+}} 000028

struct slot {
  int *where;
  int value;
};
int target;
__attribute__((section(".data.bank2@workgroup"))) struct slot slot = {&target,
                                                                      7};

int main(void) {
  struct slot *volatile slots = &slot;
  for (int core = 0; core < 5; ++core)
    if (slots[core].where != &target || slots[core].value != 7)
      return 1;
  return 0;
}
