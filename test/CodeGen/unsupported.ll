; RUN: not %llc %s -o /dev/null 2>&1 | FileCheck %s

; CHECK: error: {{.*}}increment{{.*}}atomic read-modify-write is not supported
define i32 @increment(ptr %p) {
  %old = atomicrmw add ptr %p, i32 1 seq_cst
  ret i32 %old
}

; CHECK: error: {{.*}}five{{.*}}musttail call cannot pass arguments on the stack
define i32 @five(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e) {
  %r = musttail call i32 @five(i32 %e, i32 %d, i32 %c, i32 %b, i32 %a)
  ret i32 %r
}
