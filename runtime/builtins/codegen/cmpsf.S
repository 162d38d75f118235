; Compares the floats in r0 and r1, and keeps both. The flags are those of 0 - 1,
; 0 - 0 or 1 - 0, so signed and unsigned conditions agree. For a NaN they are those
; of 0x80000000 - 1: less when signed, greater when unsigned.
#include "routine.inc"

	.text
	routine __eze_cmpsf
	lsl r16,r0,#1
	lsl r17,r1,#1
	mov r12,#0
	movt r12,#0xff00		; infinity, without its sign
	sub r18,r16,r12
	bgtu .Lunordered
	sub r18,r17,r12
	bgtu .Lunordered
	orr r18,r16,r17
	beq .Ldone			; zeros of either sign
	eor r18,r0,r1
	blt .Lsigns_differ
	sub r18,r0,#0
	blt .Lnegative
	sub r18,r0,r1
	rts
.Lnegative:
	sub r18,r1,r0
	rts
.Lsigns_differ:
	lsr r16,r0,#31
	lsr r18,r1,#31
	b .Lorder
.Lunordered:
	mov r16,#1
	bitr r18,r16
	b .Lorder
.Ldone:	mov r16,#0
.Lorder:
	sub r18,r18,r16
	rts
	end __eze_cmpsf
