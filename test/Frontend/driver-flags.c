// The flags of eSDK makefiles are accepted in silence, and those with a meaning
// have it.
// RUN: e-gcc -Werror -c %s -o %t.o @%S/Inputs/esdk-flags.rsp 2>&1 | count 0

// RUN: %ir %s | FileCheck %s --check-prefix=EZE
// EZE: @tentative = dso_local {{.*}}global i32 0
// EZE: fmul contract double
// EZE: call {{.*}}@llvm.fma.f32
// EZE: minsize

// RUN: e-gcc -S -emit-llvm -o - %s | FileCheck %s --check-prefix=ESDK
// ESDK: @tentative = common
// ESDK: @bytes = {{.*}}align 8
// ESDK: optnone
// RUN: e-gcc -O2 -S -emit-llvm -o - %s | not grep -e tbaa -e llvm.loop.mustprogress

// RUN: %ir -O2 %s | FileCheck %s --check-prefix=FAST
// FAST: call void @llvm.memset

// RUN: %ir -O2 %s -fsingle-precision-constant -fno-tree-loop-distribute-patterns -mno-fused-madd \
// RUN:   -msmall16 -mfp-mode=int -mhalf-reg-file -fno-eze-low-regs | FileCheck %s --check-prefix=SET
// SET: fmul float
// SET-NOT: @llvm.memset
// SET: "no-eze-low-regs" {{.*}}"target-features"="{{.*}}+fp-int

// RUN: eze-cc -E -dM %s | FileCheck %s --check-prefix=BARE
// BARE: #define __USER_LABEL_PREFIX__ {{$}}
// RUN: eze-cc -E -dM %s -fleading-underscore | FileCheck %s --check-prefix=PREFIX
// PREFIX: #define __USER_LABEL_PREFIX__ _

// A released name stays accepted.
// RUN: eze-cc -fno-eze-nest-shifts -Wl,--eze-off=nest-shifts %root/bench/programs/empty.c -o %t
// RUN: eze-cc --help | FileCheck %s --check-prefix=HELP
// HELP: -fno-eze-flag-reuse
// RUN: eze-cc --version | FileCheck %s --check-prefix=VERSION
// RUN: e-as --version | FileCheck %s --check-prefix=VERSION
// VERSION: eze {{[0-9.]+}} for epiphany-elf

int tentative;
char bytes[3];

float tenth(float x) { return x * 0.1; }

void clear(char *p, int n) {
  for (int i = 0; i < n; i++)
    p[i] = 0;
}

float fused(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
