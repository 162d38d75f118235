; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	mov	r16,#0
	mov	r2,#1
	mov	r17,#1
1:	add	r2,r2,#1
	sub	r3,r2,r1
	bgte	3f
	ldrb	r3,[r0,r2]
	sub	r3,r3,#0
	bne	1b
	add	r16,r16,#1
	mov	r3,r2
2:	add	r3,r3,r2
	sub	r12,r3,r1
	bgte	1b
	strb	r17,[r0,r3]
	b	2b
3:	mov	r0,r16
	rts
	.size	kernel, .-kernel
