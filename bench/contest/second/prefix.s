; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
1:	sub	r1,r1,#1
	blt	2f
	ldr	r3,[r0]
	add	r2,r2,r3
	str	r2,[r0],#1
	b	1b
2:	mov	r0,r2
	rts
	.size	kernel, .-kernel
