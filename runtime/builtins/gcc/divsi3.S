// 32-bit division as GCC's code calls it. That code keeps live values in every
// register that a routine below does not name, and in the stack's free words.

#include "function.inc"

	.text

// r0 / r1 in r0, and the remainder in r12. Also changes r16 and r17.
function __udivsi3
.Ldivide:
	mov r12,#0
	mov r16,#32
1:	add r12,r12,r12
	add r0,r0,r0			// the dividend leaves as the quotient enters
	bltu 2f
	add r12,r12,#1
2:	sub r17,r12,r1
	bltu 3f
	mov r12,r17
	add r0,r0,#1
3:	sub r16,r16,#1
	bne 1b
	rts
end_function __udivsi3

// Also changes r2, r12, r16 and r17.
function __umodsi3
	mov r2,lr
	.cfi_register lr,r2
	bl .Ldivide
	mov r0,r12
	jr r2
end_function __umodsi3

	.macro magnitude reg
	asr r12,\reg,#31
	eor \reg,\reg,r12
	sub \reg,\reg,r12
	.endm

// Also changes r1, r12 and r16-r19.
function __divsi3
	mov r19,lr
	.cfi_register lr,r19
	eor r18,r0,r1
	magnitude r0
	magnitude r1
	bl .Ldivide
.Lapply_sign:
	asr r18,r18,#31
	eor r0,r0,r18
	sub r0,r0,r18
	jr r19
end_function __divsi3

// Also changes r2, r12 and r16-r19.
function __modsi3
	mov r19,lr
	.cfi_register lr,r19
	mov r18,r0
	mov r2,r1
	magnitude r0
	magnitude r1
	bl .Ldivide
	mov r0,r12
	mov r1,r2
	b .Lapply_sign
end_function __modsi3
