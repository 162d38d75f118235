; RUN: %llc -stop-after=eze-fast-memory %s -o - | FileCheck %s
; RUN: %llc -stop-after=eze-fast-memory -eze-off=fast-memory %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: __eze_fast

; CHECK-LABEL: @fills(
; CHECK: call void @__eze_fast_memset(ptr %a, i32 1, i32 %n)
define void @fills(ptr %a, ptr %b, i32 %n) {
  call void @llvm.memset.p0.i32(ptr %a, i8 1, i32 %n, i1 false)
  ret void
}

; CHECK-LABEL: @copies(
; CHECK: call void @__eze_fast_memcpy(ptr %a, ptr %b, i32 100)
define void @copies(ptr %a, ptr %b, i32 %n) {
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr %b, i32 100, i1 false)
  ret void
}

; CHECK-LABEL: @short_no_opt(
; CHECK: @llvm.memset
define void @short_no_opt(ptr %a, ptr %b, i32 %n) {
  call void @llvm.memset.p0.i32(ptr %a, i8 1, i32 8, i1 false)
  ret void
}

; CHECK-LABEL: @volatile_no_opt(
; CHECK: @llvm.memset
define void @volatile_no_opt(ptr %a, ptr %b, i32 %n) {
  call void @llvm.memset.p0.i32(ptr %a, i8 1, i32 %n, i1 true)
  ret void
}

; CHECK-LABEL: @for_size_no_opt(
; CHECK: @llvm.memset
define void @for_size_no_opt(ptr %a, ptr %b, i32 %n) optsize {
  call void @llvm.memset.p0.i32(ptr %a, i8 1, i32 %n, i1 false)
  ret void
}
