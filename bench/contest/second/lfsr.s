; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
1:	sub	r2,r2,#1
	blt	2f
	lsl	r3,r0,#31
	asr	r3,r3,#31
	and	r3,r3,r1
	lsr	r0,r0,#1
	eor	r0,r0,r3
	b	1b
2:	rts
	.size	kernel, .-kernel
