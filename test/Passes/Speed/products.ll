; RUN: %llc -stop-after=eze-products %s -o - | FileCheck %s
; RUN: %llc -stop-after=eze-products -eze-off=products %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: hidden

; CHECK-LABEL: @counter(
; CHECK: %stream = phi i32
; CHECK-NOT: mul
define void @counter(ptr %a, i32 %n, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %p
  %m = mul i32 %i, %k
  %y = xor i32 %x, %m
  store i32 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @not_a_step_no_opt(
; CHECK: mul i32 %x, %k
define void @not_a_step_no_opt(ptr %a, i32 %n, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %p
  %y = mul i32 %x, %k
  store i32 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @idle_fpu(
; CHECK: %hidden = bitcast i32 77
; CHECK: mul i32 %x, %hidden
define void @idle_fpu(ptr %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %p
  %y = mul i32 %x, 77
  store i32 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @among_floats_no_opt(
; CHECK: mul i32 %x, 77
define void @among_floats_no_opt(ptr %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %p
  %m = mul i32 %x, 77
  %f = sitofp i32 %m to float
  %y = bitcast float %f to i32
  store i32 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
