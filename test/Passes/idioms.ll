; RUN: %llc -stop-after=eze-idioms %s -o - | FileCheck %s

; CHECK-LABEL: @swap(
; CHECK-NOT: call
define i32 @swap(i32 %x) minsize {
  %r = call i32 @llvm.bswap.i32(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @swap_for_speed(
; CHECK: @llvm.bswap
define i32 @swap_for_speed(i32 %x) {
  %r = call i32 @llvm.bswap.i32(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @clamp(
; CHECK: lshr i32 %x, 8
define i32 @clamp(i32 %x) minsize {
  %low = call i32 @llvm.smax.i32(i32 %x, i32 0)
  %r = call i32 @llvm.smin.i32(i32 %low, i32 255)
  ret i32 %r
}

; CHECK-LABEL: @clamp_to_200(
; CHECK: @llvm.smin
define i32 @clamp_to_200(i32 %x) minsize {
  %low = call i32 @llvm.smax.i32(i32 %x, i32 0)
  %r = call i32 @llvm.smin.i32(i32 %low, i32 200)
  ret i32 %r
}

; CHECK-LABEL: @is_letter(
; CHECK: icmp ule i32 %{{.*}}, 25
define i1 @is_letter(i8 %c) minsize {
  %offset = add i8 %c, -97
  %r = icmp ult i8 %offset, 26
  ret i1 %r
}

; 250 to 3 is everything but 4 to 249.
; CHECK-LABEL: @range_wraps(
; CHECK: add i32 %{{.*}}, -4
; CHECK: icmp ugt i32 %{{.*}}, 245
define i1 @range_wraps(i8 %c) minsize {
  %offset = add i8 %c, 6
  %r = icmp ult i8 %offset, 10
  ret i1 %r
}

; CHECK-LABEL: @distance(
; CHECK: icmp slt i32 %a, %b
define i32 @distance(i32 %a, i32 %b) minsize {
  %d = sub nsw i32 %a, %b
  %r = call i32 @llvm.abs.i32(i32 %d, i1 false)
  ret i32 %r
}

; CHECK-LABEL: @distance_may_overflow(
; CHECK: @llvm.abs
define i32 @distance_may_overflow(i32 %a, i32 %b) minsize {
  %d = sub i32 %a, %b
  %r = call i32 @llvm.abs.i32(i32 %d, i1 false)
  ret i32 %r
}

; CHECK-LABEL: @last_element(
; CHECK: add nsw i32 %n, -1
define i8 @last_element(ptr %a, i32 %n) minsize {
  %i = add i32 %n, -1
  %inside = icmp sgt i32 %i, -1
  br i1 %inside, label %yes, label %no
yes:
  %at = getelementptr inbounds i8, ptr %a, i32 %i
  %r = load i8, ptr %at
  ret i8 %r
no:
  ret i8 0
}

; The call may be what stops an index of INT_MAX.
; CHECK-LABEL: @checked_first(
; CHECK: add i32 %n, -1
define i8 @checked_first(ptr %a, i32 %n, ptr %check) minsize {
  %i = add i32 %n, -1
  %inside = icmp sgt i32 %i, -1
  br i1 %inside, label %yes, label %no
yes:
  call void %check(i32 %i)
  %at = getelementptr inbounds i8, ptr %a, i32 %i
  %r = load i8, ptr %at
  ret i8 %r
no:
  ret i8 0
}

; CHECK-LABEL: @long_test(
; CHECK: icmp slt i32
; CHECK: icmp ne i32
; CHECK: icmp ule i32
define i32 @long_test(i64 %a, i64 %b) minsize {
  %less = icmp sle i64 %a, %b
  br i1 %less, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}

; CHECK-LABEL: @swap_long(
; CHECK-NOT: call
; CHECK: ret i64
define i64 @swap_long(i64 %x) minsize {
  %r = call i64 @llvm.bswap.i64(i64 %x)
  ret i64 %r
}
