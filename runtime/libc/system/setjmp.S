// setjmp and longjmp, on a jmp_buf laid out as the GNU toolchain's.

#include "function.inc"

	.macro transfer op
	\op\()d lr,[r0]
	\op\()d r4,[r0,#1]
	\op\()d r6,[r0,#2]
	\op\()d r8,[r0,#3]
	\op\()d r10,[r0,#4]
	\op\()d r32,[r0,#5]
	\op\()d r34,[r0,#6]
	\op\()d r36,[r0,#7]
	\op\()d r38,[r0,#8]
	\op sp,[r0,#18]
	.endm

	.text
function setjmp
	transfer str
	mov r0,#0
	rts
end_function setjmp

function longjmp
	.cfi_undefined lr
	transfer ldr
	mov r0,#1
	add r1,r1,#0
	movne r0,r1
	rts
end_function longjmp
