; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
1:	sub	r1,r1,#1
	blt	2f
	ldrb	r3,[r0,r1]
	sub	r3,r2,r3
	asr	r3,r3,#31
	strb	r3,[r0,r1]
	b	1b
2:	rts
	.size	kernel, .-kernel
