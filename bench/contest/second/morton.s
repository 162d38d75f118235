; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	mov	r12,#32
1:	lsl	r2,r0,#31
	lsr	r3,r3,#1
	orr	r3,r3,r2
	lsr	r2,r0,#1
	mov	r0,r1
	mov	r1,r2
	sub	r12,r12,#1
	bne	1b
	mov	r0,r3
	rts
	.size	kernel, .-kernel
