; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	mov	r1,r0
	mov	r0,#0
1:	mov	r3,#1
2:	ldrb	r2,[r1],#1
	sub	r2,r2,#1
	blt	3f
	lsr	r2,r2,#5
	beq	1b
	add	r0,r0,r3
	mov	r3,#0
	b	2b
3:	rts
	.size	kernel, .-kernel
