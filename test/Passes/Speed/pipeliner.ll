; RUN: %llc -stop-after=eze-pipeliner -eze-off=overlap-checks,unroll %s -o - \
; RUN:   | FileCheck %s
; RUN: %llc -stop-after=eze-pipeliner -eze-off=overlap-checks,unroll,pipeliner %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: kernel:

; CHECK-LABEL: @loads_go_first(
; CHECK: entry:
; CHECK: load float
; CHECK: kernel:
; CHECK-DAG: load float
; CHECK-DAG: store float
; CHECK: br i1 {{.*}} label %kernel
; CHECK-NOT: load
; CHECK: store float
define void @loads_go_first(ptr noalias %c, ptr noalias %a, i32 %n) {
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

; CHECK-LABEL: @may_alias_keeps_order(
; CHECK: kernel:
; CHECK-NOT: load
; CHECK: store float
; CHECK: load float
define void @may_alias_keeps_order(ptr %c, ptr %a, i32 %n) {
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
; CHECK-NOT: kernel:
define void @few_iterations_no_opt(ptr noalias %c, ptr noalias %a, i32 %n) {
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
  %done = icmp eq i32 %next, 2
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @volatile_no_opt(
; CHECK-NOT: kernel:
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

; CHECK-LABEL: @empty_body_no_opt(
; CHECK-NOT: kernel:
define void @empty_body_no_opt(i1 %done) {
entry:
  br label %loop
loop:
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
