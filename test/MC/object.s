; The ELF header, the least alignment of code, and frame descriptions.

; RUN: eze-cc -c %s -o %t.o
; RUN: llvm-readelf -h -S %t.o | FileCheck %s --implicit-check-not=eh_frame
; RUN: llvm-dwarfdump --debug-frame %t.o 2> /dev/null | FileCheck %s --check-prefix=FRAME

; CHECK: Class: ELF32
; CHECK: Machine: {{.*}}1223
; CHECK: Flags: 0x0
; CHECK: .text    PROGBITS {{.*}} AX 0 0 2
; CHECK: .text.f  PROGBITS {{.*}} AX 0 0 2

; FRAME: Code alignment factor: 1
; FRAME: Data alignment factor: -4
; FRAME: Return address column: 14
; FRAME: DW_CFA_def_cfa: reg13 +8
; FRAME: DW_CFA_offset: reg14 -8

	.section .text.f,"ax",@progbits
f:	.cfi_startproc
	str lr,[sp],#-2
	.cfi_def_cfa_offset 16
	.cfi_offset lr,-8
	.cfi_endproc
