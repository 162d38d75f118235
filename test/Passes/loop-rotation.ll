; RUN: %llc -stop-after=eze-loop-rotation %s -o - | FileCheck %s

; CHECK-LABEL: @constant_bound(
; CHECK:      store volatile
; CHECK-NEXT: add
; CHECK-NEXT: icmp
; CHECK-NEXT: br i1
define void @constant_bound(ptr %port) minsize {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %done = icmp eq i32 %i, 16
  br i1 %done, label %exit, label %body
body:
  store volatile i32 %i, ptr %port
  %next = add nuw nsw i32 %i, 1
  br label %test
exit:
  ret void
}

; The test would have to be copied in front of the loop.
; CHECK-LABEL: @unknown_bound_no_opt(
; CHECK: icmp eq i32 %i, %n
; CHECK: store volatile
; CHECK: br label %test
define void @unknown_bound_no_opt(ptr %port, i32 %n) minsize {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %done = icmp eq i32 %i, %n
  br i1 %done, label %exit, label %body
body:
  store volatile i32 %i, ptr %port
  %next = add nuw nsw i32 %i, 1
  br label %test
exit:
  ret void
}

; So would the load before it.
; CHECK-LABEL: @work_in_header_no_opt(
; CHECK:     load volatile
; CHECK-NOT: load volatile
; CHECK:     br label %test
define void @work_in_header_no_opt(ptr %port) minsize {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %seen = load volatile i32, ptr %port
  %done = icmp eq i32 %i, 16
  br i1 %done, label %exit, label %body
body:
  store volatile i32 %seen, ptr %port
  %next = add nuw nsw i32 %i, 1
  br label %test
exit:
  ret void
}
