; RUN: %llc %s -o - | FileCheck %s

; CHECK-LABEL: shifted_constant:
; CHECK:       mov r0,#127
; CHECK-NEXT:  lsl r0,r0,#23
define float @shifted_constant() optsize {
  ret float 1.0
}

; CHECK-LABEL: bit_field:
; CHECK:       lsl r0,r0,#16
; CHECK-NEXT:  lsr r0,r0,#20
define i32 @bit_field(i32 %x) optsize {
  %down = lshr i32 %x, 4
  %field = and i32 %down, 4095
  ret i32 %field
}

; CHECK-LABEL: times_ten:
; CHECK-NOT:   {{mul|bl}}
; CHECK:       rts
define i32 @times_ten(i32 %x) optsize {
  %p = mul i32 %x, 10
  ret i32 %p
}

; CHECK-LABEL: single_bit:
; CHECK:       lsl r0,r0,#19
; CHECK-NEXT:  mov{{lt|gte}}
define i32 @single_bit(i32 %x, i32 %a, i32 %b) optsize {
  %bit = and i32 %x, 4096
  %clear = icmp eq i32 %bit, 0
  %r = select i1 %clear, i32 %a, i32 %b
  ret i32 %r
}

; CHECK-LABEL: volatile_pair:
; CHECK:       ldrd
; CHECK-NEXT:  strd
define void @volatile_pair(ptr %from, ptr %to) {
  %v = load volatile i64, ptr %from, align 8
  store volatile i64 %v, ptr %to, align 8
  ret void
}

; The 64-bit argument skips r1.
; CHECK-LABEL: even_words:
; CHECK:       mov r0,r3
define i32 @even_words(i32 %a, i64 %b) {
  %hi = lshr i64 %b, 32
  %r = trunc i64 %hi to i32
  ret i32 %r
}
