; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	strd	r4,[sp]
	mov	r12,r0
1:	sub	r3,r3,#1
	blt	3f
	mov	r4,#0
	mov	r5,#0
2:	ldr	r0,[r2,r5]
	ldr	r16,[r1],#1
	fmadd	r4,r16,r0
	sub	r5,r5,#-4
	lsr	r0,r5,#4
	beq	2b
	str	r4,[r12],#1
	b	1b
3:	ldrd	r4,[sp]
	rts
	.size	kernel, .-kernel
