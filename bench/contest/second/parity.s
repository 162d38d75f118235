; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	mov	r2,#0
1:	sub	r1,r1,#1
	blt	2f
	ldr	r3,[r0],#1
	eor	r2,r2,r3
	b	1b
2:	mov	r0,#0
3:	eor	r0,r0,r2
	lsl	r2,r2,#1
	bne	3b
	lsr	r0,r0,#31
	rts
	.size	kernel, .-kernel
