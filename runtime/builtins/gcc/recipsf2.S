// The approximate reciprocal that GCC's code calls under -freciprocal-math, in
// float mode. It changes r0, r1, r12, r16 and r17.

#include "function.inc"

#define FIRST_GUESS 0x7ef311c7		// less the argument's bits: within 13%
#define ONE 0x3f800000

	.text
function __fast_recipsf2
	mov r1,%low(FIRST_GUESS)
	movt r1,%high(FIRST_GUESS)
	sub r1,r1,r0
	eor r12,r1,r0
	blt 2f
	mov r16,#4
1:	mov r17,%low(ONE)
	movt r17,%high(ONE)
	fmsub r17,r0,r1
	fmadd r1,r1,r17			// Newton's step: y += y * (1 - x * y)
	sub r16,r16,#1
	bne 1b
	mov r0,r1
	rts
2:	lsl r12,r0,#1			// too large: zero, unless it is a NaN
	mov r1,#0xff
	lsl r1,r1,#24
	sub r12,r12,r1
	bgtu 3f
	lsr r0,r0,#31
	lsl r0,r0,#31
3:	rts
end_function __fast_recipsf2
