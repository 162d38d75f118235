; As __eze_sdivmod, for code that is optimised for speed.
#include "routine.inc"

	.text
	routine __eze_fast_sdivmod
	orr r2,r0,r1
	bgte __eze_fast_udivmod
	asr r2,r0,#31
	asr r3,r1,#31
	negate_if_negative r0,r2
	negate_if_negative r1,r3
	lsl r17,r2,#1			; the remainder's sign, and below it the divisor's
	sub r17,r17,r3
	mov r18,lr
	.cfi_register lr,r18
	bl __eze_fast_udivmod
	asr r2,r17,#1
	lsl r3,r17,#31
	asr r3,r3,#31
	eor r3,r3,r2
	negate_if_negative r0,r3
	negate_if_negative r1,r2
	jr r18
	end __eze_fast_sdivmod
