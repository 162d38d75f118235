; RUN: %llc -stop-after=eze-streams -eze-off=unroll,pipeliner %s -o - \
; RUN:   | FileCheck %s
; RUN: %llc -stop-after=eze-streams -eze-off=unroll,pipeliner,streams %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: %stream

; CHECK-LABEL: @two_arrays(
; CHECK-DAG: %stream{{.*}} = phi i32 [ %n,
; CHECK-DAG: %stream{{.*}} = phi ptr [ %a,
; CHECK-DAG: %stream{{.*}} = phi ptr [ %c,
; CHECK: load float, ptr %stream
; CHECK: icmp eq i32 %{{.*}}, 0
define void @two_arrays(ptr noalias %c, ptr noalias %a, i32 %n) {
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

; CHECK-LABEL: @call_no_opt(
; CHECK-NOT: %stream
define void @call_no_opt(ptr noalias %c, ptr noalias %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr %a, i32 %i
  %x = load float, ptr %from
  %y = fmul float %x, %x
  %to = getelementptr inbounds float, ptr %c, i32 %i
  store float %y, ptr %to
  call void @other()
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

declare void @other()
