; GNU ld links our objects, strings that it merges included.

; REQUIRES: gnu-binutils
; RUN: eze-cc -g -c %s -o %t.o
; RUN: epiphany-elf-ld -Ttext=0 --section-start=.rodata=0x8f001234 --defsym far=0x2000 %t.o -o %t
; RUN: eze-objdump -d -l %t | FileCheck %s
; RUN: llvm-dwarfdump --verify %t

; CHECK:      gnu-ld.s:[[@LINE+5]]
; CHECK-NEXT: mov r0,#0x1239
; CHECK:      movt r0,#0x8f00
; CHECK:      bl 0x2000
	.global _start
_start:	mov r0,%low(.Lsecond)
	movt r0,%high(.Lsecond)
	bl far

	.section .rodata.str1.1,"aMS",@progbits,1
	.asciz "same"
	.asciz "same"
.Lsecond:
	.asciz "second"
