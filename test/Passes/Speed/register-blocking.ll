; RUN: %llc -stop-after=eze-register-blocking %s -o - | FileCheck %s
; RUN: %llc -stop-after=eze-register-blocking -eze-off=register-blocking %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: %{{[0-9]+}} = call float

; CHECK-LABEL: @matrix_by_vector(
; CHECK-COUNT-4: phi float
; CHECK-COUNT-5: load float
; CHECK-NOT: load
; CHECK-COUNT-4: call float @llvm.fmuladd
; CHECK-COUNT-4: store float
define void @matrix_by_vector(ptr noalias %c, ptr %a, ptr %b) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %i.next = add nuw nsw i32 %i, 1
  br label %inner
inner:
  %k = phi i32 [ 0, %outer ], [ %k.next, %inner ]
  %sum = phi float [ 0.0, %outer ], [ %total, %inner ]
  %p = getelementptr inbounds [32 x float], ptr %a, i32 %i, i32 %k
  %x = load float, ptr %p
  %q = getelementptr inbounds float, ptr %b, i32 %k
  %y = load float, ptr %q
  %total = call float @llvm.fmuladd.f32(float %x, float %y, float %sum)
  %k.next = add nuw nsw i32 %k, 1
  %row.done = icmp eq i32 %k.next, 32
  br i1 %row.done, label %latch, label %inner
latch:
  %to = getelementptr inbounds float, ptr %c, i32 %i
  store float %total, ptr %to
  %done = icmp eq i32 %i.next, 32
  br i1 %done, label %exit, label %outer
exit:
  ret void
}

; CHECK-LABEL: @may_alias_no_opt(
; CHECK: phi float
; CHECK-NOT: phi float
define void @may_alias_no_opt(ptr %c, ptr %a, ptr %b) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %i.next = add nuw nsw i32 %i, 1
  br label %inner
inner:
  %k = phi i32 [ 0, %outer ], [ %k.next, %inner ]
  %sum = phi float [ 0.0, %outer ], [ %total, %inner ]
  %p = getelementptr inbounds [32 x float], ptr %a, i32 %i, i32 %k
  %x = load float, ptr %p
  %q = getelementptr inbounds float, ptr %b, i32 %k
  %y = load float, ptr %q
  %total = call float @llvm.fmuladd.f32(float %x, float %y, float %sum)
  %k.next = add nuw nsw i32 %k, 1
  %row.done = icmp eq i32 %k.next, 32
  br i1 %row.done, label %latch, label %inner
latch:
  %to = getelementptr inbounds float, ptr %c, i32 %i
  store float %total, ptr %to
  %done = icmp eq i32 %i.next, 32
  br i1 %done, label %exit, label %outer
exit:
  ret void
}

; CHECK-LABEL: @triangle_no_opt(
; CHECK: phi float
; CHECK-NOT: phi float
define void @triangle_no_opt(ptr noalias %c, ptr %a, ptr %b) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %i.next = add nuw nsw i32 %i, 1
  br label %inner
inner:
  %k = phi i32 [ 0, %outer ], [ %k.next, %inner ]
  %sum = phi float [ 0.0, %outer ], [ %total, %inner ]
  %p = getelementptr inbounds [32 x float], ptr %a, i32 %i, i32 %k
  %x = load float, ptr %p
  %q = getelementptr inbounds float, ptr %b, i32 %k
  %y = load float, ptr %q
  %total = call float @llvm.fmuladd.f32(float %x, float %y, float %sum)
  %k.next = add nuw nsw i32 %k, 1
  %row.done = icmp eq i32 %k.next, %i.next
  br i1 %row.done, label %latch, label %inner
latch:
  %to = getelementptr inbounds float, ptr %c, i32 %i
  store float %total, ptr %to
  %done = icmp eq i32 %i.next, 32
  br i1 %done, label %exit, label %outer
exit:
  ret void
}

; CHECK-LABEL: @one_destination_no_opt(
; CHECK: phi float
; CHECK-NOT: phi float
define void @one_destination_no_opt(ptr noalias %c, ptr %a, ptr %b) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %i.next = add nuw nsw i32 %i, 1
  br label %inner
inner:
  %k = phi i32 [ 0, %outer ], [ %k.next, %inner ]
  %sum = phi float [ 0.0, %outer ], [ %total, %inner ]
  %p = getelementptr inbounds [32 x float], ptr %a, i32 %i, i32 %k
  %x = load float, ptr %p
  %q = getelementptr inbounds float, ptr %b, i32 %k
  %y = load float, ptr %q
  %total = call float @llvm.fmuladd.f32(float %x, float %y, float %sum)
  %k.next = add nuw nsw i32 %k, 1
  %row.done = icmp eq i32 %k.next, 32
  br i1 %row.done, label %latch, label %inner
latch:
  %to = getelementptr inbounds float, ptr %c, i32 0
  store float %total, ptr %to
  %done = icmp eq i32 %i.next, 32
  br i1 %done, label %exit, label %outer
exit:
  ret void
}
