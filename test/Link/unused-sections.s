; What nothing reaches is dropped, unless its name or a flag says that something
; unseen may. With no start-up code, the linker supplies the reset vector.
; RUN: eze-cc -nostdlib %s -o %t && eze-run %t
; RUN: llvm-nm -j %t | FileCheck %s --implicit-check-not=unused
; CHECK: by_data
; CHECK: by_table
; CHECK: for_host
; CHECK: retained

; RUN: eze-cc -nostdlib %s -o %t -Wl,--no-gc-sections -Wl,--defsym=missing=0
; RUN: llvm-nm -j %t | FileCheck %s --check-prefix=ALL
; ALL: unused_code
; ALL: unused_data

	.global _start
_start:	mov r0,%low(by_data)
	ldr r0,[r0]
	jalr r0
	trap 3

	.section .data.table,"aw"
	.balign 4
by_data: .word by_table

	.section .text.called,"ax"
by_table:
	mov r0,#0
	rts

	.section .text.unused,"ax"
unused_code:
	bl missing

	.section .data.unused,"aw"
unused_data: .word unused_code

	.section mailbox,"aw"
for_host: .word 0

	.section .data.retained,"awR"
retained: .word 0
