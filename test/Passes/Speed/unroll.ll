; RUN: %llc -stop-after=eze-unroll %s -o - | FileCheck %s
; RUN: %llc -stop-after=eze-unroll -eze-off=unroll %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: %y.1

; CHECK-LABEL: @known_count(
; CHECK: %y.3 = fmul
; CHECK-NOT: epil
define void @known_count(ptr noalias %c, ptr noalias %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr %a, i32 %i
  %x = load float, ptr %from
  %y = fmul float %x, %x
  %to = getelementptr inbounds float, ptr %c, i32 %i
  store float %y, ptr %to
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, 256
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @any_count(
; CHECK: %y.3 = fmul
; CHECK: %y.epil = fmul
define void @any_count(ptr noalias %c, ptr noalias %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr %a, i32 %i
  %x = load float, ptr %from
  %y = fmul float %x, %x
  %to = getelementptr inbounds float, ptr %c, i32 %i
  store float %y, ptr %to
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @for_size_no_opt(
; CHECK-NOT: %y.1
define void @for_size_no_opt(ptr noalias %c, ptr noalias %a, i32 %n) optsize {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr %a, i32 %i
  %x = load float, ptr %from
  %y = fmul float %x, %x
  %to = getelementptr inbounds float, ptr %c, i32 %i
  store float %y, ptr %to
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @volatile_no_opt(
; CHECK-NOT: %y.1
define void @volatile_no_opt(ptr noalias %c, ptr noalias %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr %a, i32 %i
  %x = load volatile float, ptr %from
  %y = fmul float %x, %x
  %to = getelementptr inbounds float, ptr %c, i32 %i
  store float %y, ptr %to
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
