; RUN: %llc -stop-after=eze-loop-counters %s -o - | FileCheck %s

; A negative bound must still give no iterations.
; CHECK-LABEL: @fill(
; CHECK-DAG: [[P:%stream.*]] = phi ptr [ %a,
; CHECK-DAG: [[N:%stream.*]] = phi i32 [ %n,
; CHECK:     icmp sgt i32 [[N]], 0
; CHECK:     store i32 %x, ptr [[P]]
define void @fill(ptr %a, i32 %n, i32 %x) minsize {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %to = getelementptr inbounds i32, ptr %a, i32 %i
  store i32 %x, ptr %to
  %next = add nuw nsw i32 %i, 1
  br label %test
exit:
  ret void
}

; CHECK-LABEL: @at_least_once(
; CHECK: [[N:%stream.*]] = phi i32 [ %n,
; CHECK: icmp ugt i32 [[N]], 1
define void @at_least_once(ptr %port, i32 %n) minsize {
entry:
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  store volatile i32 0, ptr %port
  %next = add nuw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %body, label %exit
exit:
  ret void
}

; The pointer starts outside the array, which the old address never did.
; CHECK-LABEL: @neighbours(
; CHECK:     getelementptr i32, ptr %a, i32 -1
; CHECK-NOT: %i = phi
; CHECK:     ret void
define void @neighbours(ptr %a, i32 %n, i1 %skip) minsize {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ne i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %here = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %here
  %first = icmp eq i32 %x, 0
  br i1 %first, label %latch, label %copy
copy:
  %less = sub nuw i32 %i, 1
  %before = getelementptr inbounds nuw i32, ptr %a, i32 %less
  store i32 %x, ptr %before
  br label %latch
latch:
  %next = add nuw i32 %i, 1
  br label %test
exit:
  ret void
}

; The index would have to stay, beside the pointer and the counter.
; CHECK-LABEL: @index_is_stored_no_opt(
; CHECK-NOT: %stream
define void @index_is_stored_no_opt(ptr %a, i32 %n) minsize {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %to = getelementptr inbounds i8, ptr %a, i32 %i
  %byte = trunc i32 %i to i8
  store i8 %byte, ptr %to
  %next = add nuw nsw i32 %i, 1
  br label %test
exit:
  ret void
}

; Bytes need no shift, and each pointer's step costs 2.
; CHECK-LABEL: @three_byte_arrays_no_opt(
; CHECK-NOT: %stream
define void @three_byte_arrays_no_opt(ptr %a, ptr %b, ptr %c, i32 %n) minsize {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %pa = getelementptr inbounds i8, ptr %a, i32 %i
  %pb = getelementptr inbounds i8, ptr %b, i32 %i
  %pc = getelementptr inbounds i8, ptr %c, i32 %i
  %x = load i8, ptr %pa
  store i8 %x, ptr %pb
  store i8 %x, ptr %pc
  %next = add nuw nsw i32 %i, 1
  br label %test
exit:
  ret void
}
