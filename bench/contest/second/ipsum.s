; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	mov	r2,#0
1:	sub	r1,r1,#1
	blt	2f
	ldrh	r3,[r0],#1
	add	r2,r2,r3
	b	1b
2:	mov	r1,#0xffff
3:	and	r0,r2,r1
	lsr	r2,r2,#16
	beq	4f
	add	r2,r2,r0
	b	3b
4:	eor	r0,r0,r1
	rts
	.size	kernel, .-kernel
