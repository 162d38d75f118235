; r0, r1 = r0 / r1, r0 % r1, unsigned. Also writes r2 and r3, but not r16-r18.
; Takes one round for each bit of the quotient. Division by zero gives 0 and r0.
#include "routine.inc"

	.text
	routine __eze_udivmod
	mov r3,#1			; the quotient bit that r2 stands for
	add r2,r1,#0
	mov r1,r0
	mov r0,#0
	beq 4f
1:	blt 2f				; doubling r2 would lose its top bit
	sub r12,r2,r1
	bgteu 2f
	lsl r3,r3,#1
	lsl r2,r2,#1
	b 1b
2:	sub r12,r1,r2
	bltu 3f
	sub r1,r1,r2
	add r0,r0,r3
3:	lsr r2,r2,#1
	lsr r3,r3,#1
	bne 2b
4:	rts
	end __eze_udivmod
