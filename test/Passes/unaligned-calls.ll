; RUN: %llc -stop-after=eze-unaligned-calls %s -o - | FileCheck %s
; RUN: %llc %s -o - | FileCheck %s --check-prefix=CODE

; CHECK-LABEL: @words(
; CHECK-COUNT-3: call i32 @load32.unaligned(
; The routine leaves the FPU in the mode of the products.
; CODE-LABEL: {{^}}words:
; CODE: __eze_mode_int
; CODE-NOT: __eze_mode_int
; CODE: .size words
define i32 @words(ptr %p, i32 %x, i32 %n) minsize optsize {
  br label %loop
loop:
  %sum = phi i32 [ %x, %0 ], [ %abc, %loop ]
  %q = getelementptr i8, ptr %p, i32 %sum
  %a = load i32, ptr %q, align 1
  %xa = mul i32 %sum, %a
  %r = getelementptr i8, ptr %p, i32 %xa
  %b = load i32, ptr %r, align 1
  %ab = mul i32 %xa, %b
  %s = getelementptr i8, ptr %p, i32 %ab
  %c = load i32, ptr %s, align 1
  %abc = mul i32 %ab, %c
  %done = icmp eq i32 %abc, %n
  br i1 %done, label %end, label %loop
end:
  ret i32 %abc
}

; CHECK-LABEL: @double(
; CHECK-COUNT-2: call i32 @load32.unaligned(
define double @double(ptr %p) minsize {
  %a = load double, ptr %p, align 1
  ret double %a
}

; CHECK-LABEL: @lone_store(
; CHECK-NOT: call
define void @lone_store(ptr %p, i32 %x) minsize {
  store i32 %x, ptr %p, align 1
  ret void
}

; CHECK-LABEL: @halfwords(
; CHECK-NOT: call
define i32 @halfwords(ptr %p) minsize {
  %a = load i32, ptr %p, align 2
  ret i32 %a
}

; CHECK-LABEL: @volatile(
; CHECK-NOT: call
define i32 @volatile(ptr %p) minsize {
  %a = load volatile i32, ptr %p, align 1
  ret i32 %a
}

; CHECK-LABEL: @placed(
; CHECK-NOT: call
define i32 @placed(ptr %p) minsize section ".text_bank1" {
  %a = load i32, ptr %p, align 1
  ret i32 %a
}

; CHECK-LABEL: @for_speed(
; CHECK-NOT: call
define i32 @for_speed(ptr %p) {
  %a = load i32, ptr %p, align 1
  ret i32 %a
}

; CHECK-LABEL: define internal i32 @load32.unaligned(
; CHECK-NEXT: load i32, ptr %0, align 1
