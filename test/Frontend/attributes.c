// GCC's function attributes reach the IR, from any declaration.
// RUN: %ir -Wall -Werror %s | FileCheck %s
// RUN: not eze-cc -fsyntax-only -DBAD %s 2>&1 | FileCheck %s --check-prefix=BAD

#if !__has_attribute(interrupt) || !__has_attribute(disinterrupt)
#error the attributes are not announced
#endif

// The word is still free for other uses.
int interrupt;

// CHECK: @llvm.compiler.used = {{.*}}@named
// CHECK: define {{.*}}@bare({{.*}} #[[BARE:[0-9]+]]
void bare(int) __attribute__((__interrupt__));
void bare(int unused) {}

// CHECK: define {{.*}}@named({{.*}} #[[NAMED:[0-9]+]]
__attribute__((interrupt("dma0", "swi"))) static void named(void) {}

// CHECK: define {{.*}}@masked({{.*}} #[[MASKED:[0-9]+]]
__attribute__((disinterrupt, long_call)) void masked(void) {}

// CHECK: define {{.*}}@plain({{.*}} #[[PLAIN:[0-9]+]]
__attribute__((optimize("O0"), short_call)) void plain(void) {}

// CHECK: define {{.*}}@fast({{.*}} #[[FAST:[0-9]+]]
__attribute__((hot)) void fast(void) {}

// CHECK: attributes #[[BARE]] = {{.*}}noinline{{.*}} "interrupt" "
// CHECK: attributes #[[NAMED]] = {{.*}} "interrupt"="dma0,swi"
// CHECK: attributes #[[MASKED]] = {{.*}} "disinterrupt" {{.*}}"long-call"
// CHECK: attributes #[[PLAIN]] = {{.*}} optnone
// CHECK: attributes #[[FAST]] = { hot
// CHECK-NOT: {{minsize|optsize}}
// CHECK-SAME: }

#ifdef BAD
// BAD: attributes.c:[[@LINE+1]]:16: error: an interrupt's name must be a string, one of: reset,
__attribute__((interrupt("dma2"))) void unknown(void) {}
#endif
