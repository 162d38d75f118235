; RUN: %llc -eze-off=unroll -stop-after=eze-word-loads %s -o - | FileCheck %s
; RUN: %llc -eze-off=unroll -stop-after=eze-word-loads -eze-off=word-loads %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: load i32

@bytes = internal global [400 x i8] zeroinitializer

; CHECK-LABEL: @own_array(
; CHECK: [[WORD:%.*]] = load i32, ptr %p, align 4
; CHECK: lshr i32 [[WORD]], 8
; CHECK-NOT: load
define void @own_array(ptr noalias %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = shl i32 %i, 2
  %p = getelementptr inbounds i8, ptr @bytes, i32 %at
  %q = getelementptr inbounds i8, ptr %p, i32 1
  %x = load i8, ptr %p
  %y = load i8, ptr %q
  %z = xor i8 %x, %y
  store i8 %z, ptr %out
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @store_between(
; CHECK: load i32
; CHECK: store i8
; CHECK: load i32
define void @store_between(ptr noalias %out, i32 %n, ptr %other) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = shl i32 %i, 2
  %p = getelementptr inbounds i8, ptr @bytes, i32 %at
  %q = getelementptr inbounds i8, ptr %p, i32 1
  %x = load i8, ptr %p
  store i8 0, ptr %other
  %y = load i8, ptr %q
  %z = xor i8 %x, %y
  store i8 %z, ptr %out
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @volatile_no_opt(
; CHECK: load volatile i8
define void @volatile_no_opt(ptr noalias %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = shl i32 %i, 2
  %p = getelementptr inbounds i8, ptr @bytes, i32 %at
  %q = getelementptr inbounds i8, ptr %p, i32 1
  %x = load i8, ptr %p
  %y = load volatile i8, ptr %q
  %z = xor i8 %x, %y
  store i8 %z, ptr %out
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @unknown_and_few_no_opt(
; CHECK-NOT: load i32
define void @unknown_and_few_no_opt(ptr noalias %out, i32 %n, ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = shl i32 %i, 2
  %p = getelementptr inbounds i8, ptr %a, i32 %at
  %q = getelementptr inbounds i8, ptr %p, i32 1
  %x = load i8, ptr %p
  %y = load i8, ptr %q
  %z = xor i8 %x, %y
  store i8 %z, ptr %out
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @odd_step_no_opt(
; CHECK-NOT: load i32
define void @odd_step_no_opt(ptr noalias %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = mul i32 %i, 3
  %p = getelementptr inbounds i8, ptr @bytes, i32 %at
  %q = getelementptr inbounds i8, ptr %p, i32 1
  %x = load i8, ptr %p
  %y = load i8, ptr %q
  %z = xor i8 %x, %y
  store i8 %z, ptr %out
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
