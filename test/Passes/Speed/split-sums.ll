; RUN: %llc -stop-after=eze-split-sums -eze-off=unroll %s -o - \
; RUN:   | FileCheck %s
; RUN: %llc -stop-after=eze-split-sums -eze-off=unroll,split-sums %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: fmuladd

; CHECK-LABEL: @running_sum(
; CHECK: phi float [ 0.0
; CHECK: phi float [ 1.0
; CHECK-COUNT-2: call {{.*}} @llvm.fmuladd
; CHECK: exit:
; CHECK-NEXT: fadd
define float @running_sum(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 1.0, %entry ], [ %total, %loop ]
  %p = getelementptr inbounds float, ptr %a, i32 %i
  %x = load float, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i32 4
  %y = load float, ptr %q
  %xx = fmul fast float %x, %x
  %yy = fmul fast float %y, %y
  %half = fadd fast float %sum, %xx
  %total = fsub fast float %half, %yy
  %next = add nuw nsw i32 %i, 2
  %done = icmp eq i32 %next, 256
  br i1 %done, label %exit, label %loop
exit:
  ret float %total
}

; CHECK-LABEL: @strict_no_opt(
; CHECK-NOT: fmuladd
define float @strict_no_opt(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 1.0, %entry ], [ %total, %loop ]
  %p = getelementptr inbounds float, ptr %a, i32 %i
  %x = load float, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i32 4
  %y = load float, ptr %q
  %xx = fmul float %x, %x
  %yy = fmul float %y, %y
  %half = fadd float %sum, %xx
  %total = fsub float %half, %yy
  %next = add nuw nsw i32 %i, 2
  %done = icmp eq i32 %next, 256
  br i1 %done, label %exit, label %loop
exit:
  ret float %total
}

; CHECK-LABEL: @sum_is_observed(
; CHECK-NOT: phi float [ 0.0
; CHECK: ret float
define float @sum_is_observed(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 1.0, %entry ], [ %total, %loop ]
  %p = getelementptr inbounds float, ptr %a, i32 %i
  %x = load float, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i32 4
  %y = load float, ptr %q
  %xx = fmul fast float %x, %x
  %yy = fmul fast float %y, %y
  %half = fadd fast float %sum, %xx
  %total = fsub fast float %half, %yy
  store float %total, ptr %p
  %next = add nuw nsw i32 %i, 2
  %done = icmp eq i32 %next, 256
  br i1 %done, label %exit, label %loop
exit:
  ret float %total
}
