; RUN: %llc -stop-after=eze-overlap-checks %s -o - | FileCheck %s
; RUN: %llc -stop-after=eze-overlap-checks -eze-off=overlap-checks %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: fallback

; CHECK-LABEL: @plain_pointers(
; CHECK: icmp ule ptr
; CHECK: br i1 {{.*}}.fallback
; CHECK: load float, {{.*}} !alias.scope
define void @plain_pointers(ptr %c, ptr %a, i32 %n) {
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

; CHECK-LABEL: @restrict_no_opt(
; CHECK-NOT: fallback
define void @restrict_no_opt(ptr noalias %c, ptr noalias %a, i32 %n) {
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

; CHECK-LABEL: @few_iterations_no_opt(
; CHECK-NOT: fallback
define void @few_iterations_no_opt(ptr %c, ptr %a, i32 %n) {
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
  %done = icmp eq i32 %next, 3
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
