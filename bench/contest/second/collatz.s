; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	mov	r1,r0
	mov	r0,#0
1:	sub	r2,r1,#1
	beq	3f
	add	r0,r0,#1
	lsl	r3,r1,#31
	bne	2f
	lsr	r1,r1,#1
	b	1b
2:	lsl	r1,r1,#2
	sub	r1,r1,r2
	b	1b
3:	rts
	.size	kernel, .-kernel
