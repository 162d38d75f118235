; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	sub	r3,r0,r1
	movgt	r3,r0
	movgt	r0,r1
	movgt	r1,r3
	sub	r3,r2,r1
	movlt	r1,r2
	sub	r3,r1,r0
	movgt	r0,r1
	rts
	.size	kernel, .-kernel
