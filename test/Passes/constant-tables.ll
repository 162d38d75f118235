; RUN: %llc -stop-after=eze-constant-tables %s -o - | FileCheck %s

@pointer = global ptr @address_taken

; CHECK: @constants.run = internal constant {{.*}} <{ i32 305419896, i32 591751049, i32 878082202 }>, align 4
; CHECK-NEXT: @constants.mixed = internal constant {{.*}} <{ double 1.000000e-01, i32 1164413355 }>, align 8
; CHECK-NOT: @constants{{.*}} = internal

; CHECK-LABEL: @run(
; CHECK-COUNT-3: load i32, ptr {{.*}}@constants.run
define i32 @run(i32 %x) #0 {
  %a = add i32 %x, 305419896
  %b = xor i32 %a, 591751049
  %c = mul i32 %b, 878082202
  ret i32 %c
}

; CHECK-LABEL: @shares(
; CHECK: load i32, ptr {{.*}}@constants.run, i32 8
define i32 @shares(i32 %x) #0 {
  %a = add i32 %x, 878082202
  ret i32 %a
}

; CHECK-LABEL: @mixed(
; CHECK: load i32, ptr {{.*}}@constants.mixed, i32 8
; CHECK: load double, ptr @constants.mixed
define double @mixed(double %x, ptr %p) #0 {
  store i32 1164413355, ptr %p
  %a = fadd double %x, 0.1
  ret double %a
}

; CHECK-LABEL: @alone(
; CHECK-NOT: load
define i32 @alone(i32 %x) #0 {
  %a = add i32 %x, 1450744508
  ret i32 %a
}

; CHECK-LABEL: @short(
; CHECK-NOT: load
define i32 @short(i32 %x) #0 {
  %a = add i32 %x, 40000
  %b = xor i32 %a, 1065353216
  %c = mul i32 %b, 12345
  ret i32 %c
}

; CHECK-LABEL: @mask(
; CHECK-NOT: load
define i32 @mask(i32 %x) #0 {
  %a = and i32 %x, 305419896
  ret i32 %a
}

; CHECK-LABEL: @unaligned(
; CHECK-NOT: load
define void @unaligned(ptr %p) #0 {
  store i32 305419896, ptr %p, align 1
  ret void
}

; CHECK-LABEL: @address_taken(
; CHECK-NOT: load
define i32 @address_taken(i32 %x) #0 {
  %a = add i32 %x, 305419896
  ret i32 %a
}

; CHECK-LABEL: @placed(
; CHECK-NOT: load
define i32 @placed(i32 %x) #0 section ".text_bank1" {
  %a = add i32 %x, 305419896
  ret i32 %a
}

; CHECK-LABEL: @long_addresses(
; CHECK-NOT: load
define i32 @long_addresses(i32 %x) minsize {
  %a = add i32 %x, 305419896
  ret i32 %a
}

; CHECK-LABEL: @for_speed(
; CHECK-NOT: load
; CHECK: ret i32
define i32 @for_speed(i32 %x) "target-features"="+small16" {
  %a = add i32 %x, 305419896
  ret i32 %a
}

attributes #0 = { minsize "target-features"="+small16" }
