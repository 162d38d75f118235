; Model-written for size.
	.text
	.balign	2
	.global	kernel
	.type	kernel, @function
kernel:
	mov	r1,r0
	mov	r0,#0
1:	ldrb	r2,[r1],#1
	sub	r2,r2,#58
	add	r3,r2,#10
	bgteu	2f
	sub	r2,r2,#39
	add	r3,r2,#10
	sub	r2,r2,#6
	bgteu	3f
2:	lsl	r0,r0,#4
	add	r0,r0,r3
	b	1b
3:	rts
	.size	kernel, .-kernel
