; memset for code that is optimised for speed, with no result. It goes upwards,
; in double words where it can.
#include "routine.inc"

	.text
	routine __eze_fast_memset
	sub r3,r2,#15
	bltu 5f
	lsl r1,r1,#24
	lsr r3,r1,#8
	orr r1,r1,r3
	lsr r3,r1,#16
	orr r1,r1,r3
	mov r16,r1
	mov r17,r1
	b 2f
1:	strb r1,[r0],#1
	sub r2,r2,#1
2:	lsl r3,r0,#29
	bne 1b

	lsr r3,r2,#5
	beq 4f
3:	.rept 4
	strd r16,[r0],#1
	.endr
	sub r3,r3,#1
	bne 3b
4:	lsl r3,r2,#27
	bgte 1f
	strd r16,[r0],#1
	strd r16,[r0],#1
1:	lsl r3,r2,#28
	bgte 1f
	strd r16,[r0],#1
1:	lsl r3,r2,#29
	bgte 1f
	str r1,[r0],#1
1:	lsl r2,r2,#30
	lsr r2,r2,#30
5:	sub r2,r2,#1
	bltu 7f
6:	strb r1,[r0],#1
	sub r2,r2,#1
	bgteu 6b
7:	rts
	end __eze_fast_memset
