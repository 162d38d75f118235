; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	mov	r12,r0
1:	sub	r1,r1,#1
	blt	2f
	ldr	r0,[r12]
	sub	r0,r0,r2
	asr	r0,r0,r3
	add	r2,r2,r0
	str	r2,[r12],#1
	b	1b
2:	mov	r0,r2
	rts
	.size	kernel, .-kernel
