; Each cause of width, each purpose, and each kind of variable.
	.macro function name
	.global \name
	.type \name,@function
\name:
	.endm

	function widths
	mov r0,#1
	movt r0,#1
	ldr r0,[sp,#1]
	mov r0,lr
	mov r0,%low(table)
	add r8,r0,#100
	add r8,r9,r0
	ldr r0,[r1,#8]
	ldr r0,[r1],#1
	ldr r0,[r1,-r2]
	movfs r0,coreid
	mov.l r0,r1
	bne .+256
	rts
	.size widths,.-widths

	function framed
	strd r4,[sp],#-2
	str lr,[sp,#3]
	str r0,[sp,#2]
	mov r4,r0
	gid
	movfs r1,config
	orr r1,r1,r2
	movts config,r1
	gie
	imul r0,r0,r0
	bl widths
	movne r0,r4
	ldr lr,[sp,#3]
	add sp,sp,#16
	ldrd r4,[sp]
	rts
	.size framed,.-framed
	.balign 16

	.data
	.type table,@object
table:	.word 1,2,3
	.size table,12
	.section .rodata
	.asciz "text"
	.comm buffer,100,4
