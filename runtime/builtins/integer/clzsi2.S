// Counts the trailing or leading zeros of a word, by bisection. Zero has 32.

#include "function.inc"

	.text
function __ctzsi2
	bitr r0,r0			// and on into __clzsi2
end_function __ctzsi2

function __clzsi2
	mov r1,r0
	mov r0,#32
	mov r2,#16
1:	lsr r3,r1,r2
	beq 2f
	mov r1,r3
	sub r0,r0,r2
2:	lsr r2,r2,#1
	bne 1b
	sub r0,r0,r1
	rts
end_function __clzsi2
