; r0, r1 = r0 / r1, r0 % r1, signed. Also writes r2 and r3.
#include "routine.inc"

	.text
	routine __eze_sdivmod
	asr r2,r0,#31
	asr r3,r1,#31
	negate_if_negative r0,r2
	negate_if_negative r1,r3
	eor r16,r2,r3
	mov r17,r2
	mov r18,lr
	.cfi_register lr,r18
	bl __eze_udivmod
	negate_if_negative r0,r16
	negate_if_negative r1,r17
	jr r18
	end __eze_sdivmod
