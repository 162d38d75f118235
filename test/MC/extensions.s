; What GNU as lacks, or does worse.

; RUN: eze-cc -c %s -o %t.o
; RUN: %python %S/Inputs/check-encodings.py %s %t.o
; RUN: eze-objdump -r -s -j .text -j .rodata %t.o | FileCheck %s

; Padding in code can be run through.
	gie				; 0192
	.balign 8			; 01a2 01a2 01a2
	.byte 0xff			; 00ff
	.balign 4			; 01a2

	fabs.s r0,r1			; 0477
	jr.l r0				; 0002014f
	ldr.s r0,[r1,#1]		; 04c4
	movfs r0,debugstatus		; 0d12
	movts fstatus,r0		; 0802010f
	movts debugcmd,r0		; 0802090f
	movfs r0,#17			; 0802051f
	mov r0,#%high(big)		; 0122068b
	ldr r0,[r1,#1-3]		; 0100054c
	ldr r0,[r1,far]			; 0001044c
	.set big,0x12345678
	.set far,8

; GNU as lets the instruction choose the half, whatever the operand says.
; CHECK: R_EPIPHANY_HIGH x
; CHECK: R_EPIPHANY_LOW  x
	mov r0,%high(x)			; 0002000b
	movt r0,%low(x)			; 1002000b

; CHECK: R_EPIPHANY_IMM8 x
; CHECK: R_EPIPHANY_LOW  x
	mov r0,%tiny(x)			; 0003
	mov r8,%tiny(x)			; 2002000b

; A jump table in another section folds, across branches that relax.
1:	b 3f				; 02e0
2:	b 1b				; ffe0
3:
; CHECK-NOT: RELOCATION RECORDS FOR [.rodata]
; CHECK: Contents of section .rodata:
; CHECK-NEXT: 0000 01020400 fcff
	.section .rodata
	.byte (2b-1b)/2, (3b-1b)/2
	.hword 3b-1b, 1b-3b
