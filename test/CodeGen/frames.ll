; RUN: %llc %s -o - | FileCheck %s

declare void @use(ptr)
declare i32 @get()

; A leaf's first 8 bytes are the caller's.
; CHECK-LABEL: small_leaf:
; CHECK-NOT:   sp,sp
; CHECK:       str r0,[sp{{.*}}]
; CHECK-NEXT:  rts
define void @small_leaf(i32 %x) {
  %slot = alloca i32
  store volatile i32 %x, ptr %slot
  ret void
}

; CHECK-LABEL: own_frame:
; CHECK:       str lr,[sp],#-4
; CHECK:       add r0,sp,#8
; CHECK:       ldr lr,[sp,#4]
; CHECK-NEXT:  add sp,sp,#16
define void @own_frame() {
  %slot = alloca i64
  call void @use(ptr %slot)
  ret void
}

; CHECK-LABEL: shared_frame:
; CHECK:       strd {{lr|r14}},[sp],#-2
; CHECK:       mov r2,#16
; CHECK-NEXT:  b __eze_leave_0
define void @shared_frame() optsize {
  %slot = alloca i64
  call void @use(ptr %slot)
  ret void
}

; A helper uses no stack, so lr waits in a register.
; CHECK-LABEL: parked:
; CHECK:       mov [[LR:r[0-9]+]],lr
; CHECK:       bl __eze_fast_udivmod
; CHECK-NEXT:  jr [[LR]]
define i32 @parked(i32 %a, i32 %b) {
  %q = udiv i32 %a, %b
  ret i32 %q
}

; CHECK-LABEL: beyond_any_displacement:
; CHECK:       sub sp,sp,r12
; CHECK:       add sp,sp,r12
define void @beyond_any_displacement() {
  %big = alloca [100000 x i8]
  call void @use(ptr %big)
  ret void
}
