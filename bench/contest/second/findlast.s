; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
1:	sub	r2,r2,#1
	blt	2f
	ldrb	r3,[r0,r2]
	sub	r3,r3,r1
	bne	1b
2:	asr	r0,r2,#31
	orr	r0,r0,r2
	rts
	.size	kernel, .-kernel
