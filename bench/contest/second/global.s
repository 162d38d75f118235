; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	lsl	r0,r0,#6
	orr	r0,r0,r1
	lsl	r0,r0,#20
	orr	r0,r0,r2
	lsr	r1,r2,#20
	movne	r0,r2
	rts
	.size	kernel, .-kernel
