; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	strd	r4,[sp]
1:	sub	r1,r1,#1
	blte	3f
	add	r2,r0,#-4
	mov	r3,r1
2:	sub	r3,r3,#1
	blt	1b
	sub	r2,r2,#-4
	ldr	r4,[r2]
	ldr	r5,[r2,#1]
	sub	r12,r4,r5
	blte	2b
	str	r5,[r2]
	str	r4,[r2,#1]
	b	2b
3:	ldrd	r4,[sp]
	rts
	.size	kernel, .-kernel
