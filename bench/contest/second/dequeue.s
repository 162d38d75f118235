; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	mov	r1,r0
	ldr	r0,[r1]
	sub	r2,r0,#0
	beq	2f
	ldr	r2,[r0]
	str	r2,[r1]
	sub	r2,r2,#0
	bne	1f
	str	r2,[r1,#1]
1:	ldr	r2,[r1,#2]
	sub	r2,r2,#1
	str	r2,[r1,#2]
2:	rts
	.size	kernel, .-kernel
