; As __eze_udivmod, for code that is optimised for speed. It finds the length of
; the quotient, and then takes three instructions a bit. It writes r16, but not
; r17 or r18.
#include "routine.inc"

	.text
	routine __eze_fast_udivmod
	sub r3,r1,#1
	lsr r12,r0,#1
	sub r2,r3,r12
	bgteu .Lshort

; r3 = the largest shift that keeps the divisor within r12. The difference of two
; floats' bits gives it, unless rounding has made them equal.
	movfs r2,config
	lsl r2,r2,#12
	blt .Lsearch			; integer mode
	float r2,r12
	float r3,r1
	mov r16,%low(.Lend)
	movt r16,%high(.Lend)
	sub r3,r2,r3
	lsr r3,r3,#23
	lsl r2,r1,r3
	sub r2,r12,r2
	bltu .Lsearch

; The quotient is 2 or 3 above its r3 lowest bits.
.Ldivide:
	lsl r1,r1,r3
	lsl r2,r3,#1
	add r2,r2,r3
	lsl r2,r2,#1
	sub r12,r16,r2
	sub r0,r0,r1
	sub r0,r0,r1
	sub r2,r0,r1
	movgteu r0,r2
	mov r16,#2
	mov r2,#3
	movgteu r16,r2
	sub r1,r1,#1
	jr r12

; With one taken off the divisor, a subtraction also sets the lowest bit of r0,
; where the quotient grows. A step takes 6 bytes.
	.rept 30
	lsl r0,r0,#1
	sub r2,r0,r1
	movgtu r0,r2
	.endr
.Lend:	lsr r1,r0,r3
	sub r2,r16,r1
	lsl r2,r2,r3
	add r0,r0,r2
	rts

.Lsearch:
	mov r3,#0
	.irp bits,16,8,4,2,1
	lsr r2,r12,#\bits
	sub r2,r2,r1
	bltu 1f
	lsr r12,r12,#\bits
	add r3,r3,#\bits
1:
	.endr
	mov r16,%low(.Lend)
	movt r16,%high(.Lend)
	b .Ldivide

; The quotient is 0 or 1, or the divisor is 0.
.Lshort:
	sub r2,r0,r1
	sub r3,r3,r0
	mov r1,r0
	mov r0,#0
	mov r3,#1
	movltu r1,r2
	movltu r0,r3
	rts
	end __eze_fast_udivmod
