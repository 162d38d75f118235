; RUN: %llc -stop-after=eze-register-blocking %s -o - | FileCheck %s
; RUN: %llc -stop-after=eze-register-blocking -eze-off=register-blocking %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; OFF-NOT: %{{[0-9]+}} = call float

; CHECK-LABEL: @matrix_by_vector(
; CHECK-COUNT-8: phi float
; CHECK-COUNT-9: load float
; CHECK-NOT: load
; CHECK-COUNT-8: call float @llvm.fmuladd
; CHECK-COUNT-8: store float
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

; CHECK-LABEL: @sums_in_memory(
; CHECK-COUNT-4: call float @llvm.fmuladd
; CHECK: store float
; CHECK-NOT: store float
define void @sums_in_memory(ptr noalias %c, ptr %a, ptr %b) {
entry:
  br label %outer
outer:
  %k = phi i32 [ 0, %entry ], [ %k.next, %latch ]
  %p = getelementptr inbounds float, ptr %a, i32 %k
  %scale = load float, ptr %p
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %inner ]
  %q = getelementptr inbounds [40 x float], ptr %b, i32 %k, i32 %j
  %x = load float, ptr %q
  %at = shl i32 %j, 1
  %r = getelementptr inbounds float, ptr %c, i32 %at
  %old = load float, ptr %r
  %new = call float @llvm.fmuladd.f32(float %scale, float %x, float %old)
  store float %new, ptr %r
  %j.next = add nuw nsw i32 %j, 1
  %j.done = icmp eq i32 %j.next, 40
  br i1 %j.done, label %latch, label %inner
latch:
  %k.next = add nuw nsw i32 %k, 1
  %k.done = icmp eq i32 %k.next, 20
  br i1 %k.done, label %exit, label %outer
exit:
  ret void
}

; CHECK-LABEL: @sliding_sums_no_opt(
; CHECK: call float @llvm.fmuladd
; CHECK-NOT: call float @llvm.fmuladd
define void @sliding_sums_no_opt(ptr noalias %c, ptr %a, ptr %b) {
entry:
  br label %outer
outer:
  %k = phi i32 [ 0, %entry ], [ %k.next, %latch ]
  %p = getelementptr inbounds float, ptr %a, i32 %k
  %scale = load float, ptr %p
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %inner ]
  %q = getelementptr inbounds [40 x float], ptr %b, i32 %k, i32 %j
  %x = load float, ptr %q
  %at = add i32 %j, %k
  %r = getelementptr inbounds float, ptr %c, i32 %at
  %old = load float, ptr %r
  %new = call float @llvm.fmuladd.f32(float %scale, float %x, float %old)
  store float %new, ptr %r
  %j.next = add nuw nsw i32 %j, 1
  %j.done = icmp eq i32 %j.next, 40
  br i1 %j.done, label %latch, label %inner
latch:
  %k.next = add nuw nsw i32 %k, 1
  %k.done = icmp eq i32 %k.next, 20
  br i1 %k.done, label %exit, label %outer
exit:
  ret void
}

; CHECK-LABEL: @repeated_places_no_opt(
; CHECK: call float @llvm.fmuladd
; CHECK-NOT: call float @llvm.fmuladd
define void @repeated_places_no_opt(ptr noalias %c, ptr %a, ptr %b) {
entry:
  br label %outer
outer:
  %k = phi i32 [ 0, %entry ], [ %k.next, %latch ]
  %p = getelementptr inbounds float, ptr %a, i32 %k
  %scale = load float, ptr %p
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %inner ]
  %q = getelementptr inbounds [40 x float], ptr %b, i32 %k, i32 %j
  %x = load float, ptr %q
  %at = lshr i32 %j, 1
  %r = getelementptr inbounds float, ptr %c, i32 %at
  %old = load float, ptr %r
  %new = call float @llvm.fmuladd.f32(float %scale, float %x, float %old)
  store float %new, ptr %r
  %j.next = add nuw nsw i32 %j, 1
  %j.done = icmp eq i32 %j.next, 40
  br i1 %j.done, label %latch, label %inner
latch:
  %k.next = add nuw nsw i32 %k, 1
  %k.done = icmp eq i32 %k.next, 20
  br i1 %k.done, label %exit, label %outer
exit:
  ret void
}
