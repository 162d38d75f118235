; RUN: %llc -stop-after=eze-inline-arithmetic %s -o - | FileCheck %s
; RUN: %llc -stop-after=eze-inline-arithmetic -eze-off=inline-arithmetic %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: llvm.fmuladd

; CHECK-LABEL: @by_constant(
; CHECK-NOT: sdiv
; CHECK: mul i32
; CHECK-NOT: sdiv
define void @by_constant(ptr %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %p
  %y = sdiv i32 %x, 10
  store i32 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @by_invariant(
; CHECK: udiv i32 -1,
; CHECK: loop:
; CHECK-NOT: urem
define void @by_invariant(ptr %a, i32 %n, i32 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %p
  %y = urem i32 %x, %d
  store i32 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @by_varying_no_opt(
; CHECK: urem i32 %d, %x
define void @by_varying_no_opt(ptr %a, i32 %n, i32 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %p
  %y = urem i32 %d, %x
  store i32 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @long_product(
; CHECK-NOT: mul i64
; CHECK-COUNT-7: mul i32
define void @long_product(ptr %a, i32 %n, i64 %k) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i64, ptr %a, i32 %i
  %x = load i64, ptr %p
  %y = mul i64 %x, %k
  store i64 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @approximate(
; CHECK-NOT: fdiv
; CHECK: llvm.fmuladd
define void @approximate(ptr %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds float, ptr %a, i32 %i
  %x = load float, ptr %p
  %y = fdiv fast float 3.0, %x
  store float %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @exact_no_opt(
; CHECK: fdiv float
define void @exact_no_opt(ptr %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds float, ptr %a, i32 %i
  %x = load float, ptr %p
  %y = fdiv float 3.0, %x
  store float %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @cast_among_floats(
; CHECK: llvm.lrint
define void @cast_among_floats(ptr %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %p
  %f = sitofp i32 %x to float
  %g = fmul float %f, 0.75
  %y = fptosi float %g to i32
  store i32 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @cast_alone_no_opt(
; CHECK: fptosi
define void @cast_alone_no_opt(ptr %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %p
  %f = bitcast i32 %x to float
  %y = fptosi float %f to i32
  store i32 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @for_size_no_opt(
; CHECK: sdiv
define void @for_size_no_opt(ptr %a, i32 %n) optsize {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %x = load i32, ptr %p
  %y = sdiv i32 %x, 10
  store i32 %y, ptr %p
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
