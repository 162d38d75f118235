; RUN: %llc -stop-after=eze-prepare-ir %s -o - | FileCheck %s

; A callee-saved register is left alone, and so is one that is only read.
; CHECK-LABEL: @names_registers(
; CHECK: "~{r2}"()
define void @names_registers() {
  call void asm sideeffect "mov R2,r3\0Amov r4,r2", ""()
  ret void
}

; CHECK-LABEL: @pair_and_base(
; CHECK: "r,~{r1},~{r16},~{r17}"(
define void @pair_and_base(i32 %step) {
  call void asm sideeffect "ldrd r16,[r1],$0", "r"(i32 %step)
  ret void
}

; CHECK-LABEL: @operand_no_opt(
; CHECK: "={r0},i,*m"(
define i32 @operand_no_opt(ptr %p) {
  %1 = call i32 asm "mov r0,$1\0Astr $0,$2 ; not r1", "={r0},i,*m"(i32 5, ptr elementtype(i32) %p)
  ret i32 %1
}

; CHECK-LABEL: @sees_mode(
; CHECK: "=r,r,~{config}"(
; CHECK: "=r,~{config}"(
; CHECK: "=r"(
define void @sees_mode(i32 %x) {
  call i32 asm sideeffect "FADD $0,$1,$1", "=r,r"(i32 %x)
  call i32 asm sideeffect "movfs $0,config", "=r"()
  call i32 asm sideeffect "movfs $0,status ; config", "=r"()
  ret void
}

; CHECK-LABEL: @config_by_address(
; CHECK: asm sideeffect "str $0,[$1]", "r,r,~{config},~{memory}"(i32 16,
; CHECK: store volatile i32 17
define void @config_by_address(i32 %core) {
  %base = shl i32 %core, 20
  %page = inttoptr i32 %base to ptr
  %config = getelementptr i8, ptr %page, i32 u0xF0400
  store volatile i32 16, ptr %config
  %status = getelementptr i8, ptr %page, i32 u0xF0404
  store volatile i32 17, ptr %status
  ret void
}
