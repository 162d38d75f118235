; memcpy for code that is optimised for speed, with no result. It goes upwards,
; in the widest pieces that the two addresses allow. It also writes r19.
#include "routine.inc"

; Copies two pieces a round, and leaves less than that.
	.macro copy load, store, shift
	lsr r3,r2,#\shift
	beq 9f
8:	\load r16,[r1],#1
	\load r18,[r1],#1
	\store r16,[r0],#1
	sub r3,r3,#1
	\store r18,[r0],#1
	bne 8b
	lsl r2,r2,#32-\shift
	lsr r2,r2,#32-\shift
9:
	.endm

	.text
	routine __eze_fast_memcpy
	eor r3,r0,r1
	lsl r3,r3,#30
	bne 4f
	lsl r3,r0,#30
	beq 2f
1:	sub r2,r2,#1
	bltu 5f
	ldrb r3,[r1],#1
	strb r3,[r0],#1
	lsl r3,r0,#30
	bne 1b
2:	orr r3,r0,r1
	lsl r3,r3,#29
	bne 3f
	copy ldrd, strd, 4
3:	copy ldr, str, 3
4:	copy ldrb, strb, 1
	sub r2,r2,#1
	bltu 5f
	ldrb r3,[r1]
	strb r3,[r0]
5:	rts
	end __eze_fast_memcpy
