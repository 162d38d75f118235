; RUN: %llc %s -o - | FileCheck %s
; RUN: %llc -mattr=+fp-int %s -o - | FileCheck %s --check-prefix=INT

; CHECK-LABEL: lone_multiply:
; CHECK-NOT:   __eze_mode
; CHECK:       bl __eze_mul
; INT-LABEL:   lone_multiply:
; INT-NOT:     bl
; INT:         imul
define i32 @lone_multiply(i32 %a, i32 %b) {
  %p = mul i32 %a, %b
  ret i32 %p
}

; CHECK-LABEL: float_sum:
; CHECK-NOT:   bl
; CHECK:       fadd
; INT-LABEL:   float_sum:
; INT:         bl __eze_mode_nearest
; INT-NEXT:    fadd
; INT-NEXT:    bl __eze_mode_int
define float @float_sum(float %a, float %b) {
  %s = fadd float %a, %b
  ret float %s
}

; The switches stay outside the loop.
; CHECK-LABEL: power:
; CHECK:       bl __eze_mode_int
; CHECK:       [[LOOP:.LBB[0-9_]+]]:
; CHECK-NOT:   bl
; CHECK:       imul
; CHECK-NOT:   bl
; CHECK:       bne [[LOOP]]
; CHECK:       bl __eze_mode_nearest
define i32 @power(i32 %x, i32 %n) {
entry:
  br label %loop
loop:
  %p = phi i32 [ %x, %entry ], [ %next, %loop ]
  %i = phi i32 [ %n, %entry ], [ %less, %loop ]
  %next = mul i32 %p, %p
  %less = add i32 %i, -1
  %more = icmp ne i32 %less, 0
  br i1 %more, label %loop, label %done
done:
  ret i32 %next
}

; A handler assumes no mode, and puts back the one that it found.
; CHECK-LABEL: handler:
; CHECK:       movfs {{r[0-9]+}},config
; CHECK:       bl __eze_mode_nearest
; CHECK:       fadd
; CHECK:       bl __eze_mode_restore
; CHECK:       rti
@level = global float 0.0
define void @handler() "interrupt" {
  %old = load float, ptr @level
  %new = fadd float %old, %old
  store float %new, ptr @level
  ret void
}

; Assembly that cannot tell the mode needs no switch, and so no saves for one.
; CHECK-LABEL: handler_with_plain_assembly:
; CHECK-NOT:   __eze_mode
; CHECK:       rti
define void @handler_with_plain_assembly() "interrupt" {
  call void asm sideeffect "MOVFS r0, ipend\0A\09movts dma0config,r0\0A gid", "~{r0}"()
  ret void
}

; CHECK-LABEL: handler_that_reads_config:
; CHECK:       bl __eze_mode_nearest
; CHECK:       movfs r0,config
define void @handler_that_reads_config() "interrupt" {
  call void asm sideeffect "nop\0Amovfs r0,config", "~{r0}"()
  ret void
}

; CHECK-LABEL: handler_with_float_assembly:
; CHECK:       bl __eze_mode_nearest
; CHECK:       fadd
define void @handler_with_float_assembly() "interrupt" {
  call void asm sideeffect "mov r0,#0 ` fadd r0,r0,r0", "~{r0}"()
  ret void
}
