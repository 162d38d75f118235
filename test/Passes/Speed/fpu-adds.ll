; RUN: %llc -mattr=+fp-int -eze-off=unroll -stop-after=eze-fpu-adds %s -o - | FileCheck %s
; RUN: %llc -mattr=+fp-int -eze-off=unroll -stop-after=eze-fpu-adds -eze-off=fpu-adds %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: hidden

; CHECK-LABEL: @idle_fpu(
; CHECK: %hidden = bitcast i32 2
; CHECK: [[PRODUCT:%.*]] = mul i32 %k, %hidden
; CHECK: add i32 %x0, [[PRODUCT]]
define void @idle_fpu(ptr %a, i32 %n, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = shl i32 %i, 3
  %p0 = getelementptr inbounds i32, ptr %a, i32 %at
  %x0 = load i32, ptr %p0
  %s0 = shl i32 %k, 1
  %y0 = add i32 %x0, %s0
  store i32 %y0, ptr %p0
  %p1 = getelementptr inbounds i32, ptr %p0, i32 1
  %x1 = load i32, ptr %p1
  %s1 = shl i32 %k, 2
  %y1 = add i32 %x1, %s1
  store i32 %y1, ptr %p1
  %p2 = getelementptr inbounds i32, ptr %p0, i32 2
  %x2 = load i32, ptr %p2
  %s2 = shl i32 %k, 3
  %y2 = add i32 %x2, %s2
  store i32 %y2, ptr %p2
  %p3 = getelementptr inbounds i32, ptr %p0, i32 3
  %x3 = load i32, ptr %p3
  %s3 = shl i32 %k, 4
  %y3 = add i32 %x3, %s3
  store i32 %y3, ptr %p3
  %p4 = getelementptr inbounds i32, ptr %p0, i32 4
  %x4 = load i32, ptr %p4
  %s4 = shl i32 %k, 5
  %y4 = add i32 %x4, %s4
  store i32 %y4, ptr %p4
  %p5 = getelementptr inbounds i32, ptr %p0, i32 5
  %x5 = load i32, ptr %p5
  %s5 = shl i32 %k, 6
  %y5 = add i32 %x5, %s5
  store i32 %y5, ptr %p5
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @among_floats_no_opt(
; CHECK-NOT: hidden
define void @among_floats_no_opt(ptr %a, i32 %n, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = shl i32 %i, 3
  %p0 = getelementptr inbounds i32, ptr %a, i32 %at
  %x0 = load i32, ptr %p0
  %s0 = shl i32 %k, 1
  %y0 = add i32 %x0, %s0
  store i32 %y0, ptr %p0
  %p1 = getelementptr inbounds i32, ptr %p0, i32 1
  %x1 = load i32, ptr %p1
  %s1 = shl i32 %k, 2
  %y1 = add i32 %x1, %s1
  store i32 %y1, ptr %p1
  %p2 = getelementptr inbounds i32, ptr %p0, i32 2
  %x2 = load i32, ptr %p2
  %s2 = shl i32 %k, 3
  %y2 = add i32 %x2, %s2
  store i32 %y2, ptr %p2
  %p3 = getelementptr inbounds i32, ptr %p0, i32 3
  %x3 = load i32, ptr %p3
  %s3 = shl i32 %k, 4
  %y3 = add i32 %x3, %s3
  store i32 %y3, ptr %p3
  %p4 = getelementptr inbounds i32, ptr %p0, i32 4
  %x4 = load i32, ptr %p4
  %s4 = shl i32 %k, 5
  %y4 = add i32 %x4, %s4
  store i32 %y4, ptr %p4
  %p5 = getelementptr inbounds i32, ptr %p0, i32 5
  %x5 = load i32, ptr %p5
  %s5 = shl i32 %k, 6
  %y5 = add i32 %x5, %s5
  store i32 %y5, ptr %p5
  %f = sitofp i32 %i to float
  store float %f, ptr %p0
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @recurrence_no_opt(
; CHECK-NOT: hidden
define i32 @recurrence_no_opt(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %s = phi i32 [ 1, %entry ], [ %u, %loop ]
  %t = xor i32 %s, 5
  %u = add i32 %t, %i
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %u
}
