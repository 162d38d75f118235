; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	sub	r2,r1,#0
	bgte	1f
	mov	r2,#0
	sub	r1,r2,r1
	sub	r0,r2,r0
	beq	1f
	sub	r1,r1,#1
1:	rts
	.size	kernel, .-kernel
