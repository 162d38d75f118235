; RUN: %llc -stop-after=eze-align-pairs -eze-off=unroll %s -o - \
; RUN:   | FileCheck %s
; RUN: %llc -stop-after=eze-align-pairs -eze-off=unroll,align-pairs %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: load {{.*}} align 8

; CHECK: @own = {{.*}} align 8
@own = internal global [256 x float] zeroinitializer, align 4

; CHECK-LABEL: @raised(
; CHECK-NOT: words
; CHECK: %x = load float, {{.*}} align 8
; CHECK-NEXT: %y = load
define void @raised() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds float, ptr @own, i32 %i
  %x = load float, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i32 4
  %y = load float, ptr %q
  %xy = fmul float %x, %y
  store float %xy, ptr %p
  store float %x, ptr %q
  %next = add nuw nsw i32 %i, 2
  %done = icmp eq i32 %next, 256
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @tested(
; CHECK: ptrtoint ptr %a
; CHECK: %x.fallback = load float, {{.*}} align 4
; CHECK: %x = load float, {{.*}} align 8
; CHECK-NEXT: %y = load
define void @tested(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds float, ptr %a, i32 %i
  %x = load float, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i32 4
  %y = load float, ptr %q
  %xy = fmul float %x, %y
  store float %xy, ptr %p
  store float %x, ptr %q
  %next = add nuw nsw i32 %i, 2
  %done = icmp eq i32 %next, 256
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @proved_by_callers(
; CHECK-NOT: words
; CHECK: %x = load float, {{.*}} align 8
; CHECK-NEXT: %y = load
define internal void @proved_by_callers(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds float, ptr %a, i32 %i
  %x = load float, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i32 4
  %y = load float, ptr %q
  %xy = fmul float %x, %y
  store float %xy, ptr %p
  store float %x, ptr %q
  %next = add nuw nsw i32 %i, 2
  %done = icmp eq i32 %next, 256
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

define void @caller() {
  call void @proved_by_callers(ptr getelementptr (i8, ptr @own, i32 16))
  ret void
}

; CHECK-LABEL: @odd_stride_no_opt(
; CHECK-NOT: align 8
; CHECK: ret void
define void @odd_stride_no_opt() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds float, ptr @own, i32 %i
  %x = load float, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i32 4
  %y = load float, ptr %q
  %xy = fmul float %x, %y
  store float %xy, ptr %p
  store float %x, ptr %q
  %next = add nuw nsw i32 %i, 3
  %done = icmp eq i32 %next, 255
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
