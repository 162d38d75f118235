// Copies by the processor.

routine ez_read
	lsl r3,r3,#20
	orr r1,r1,r3
	b .Lez_copy
done ez_read

routine ez_write
	lsl r3,r3,#20
	orr r0,r0,r3
done ez_write

routine ez_copy
1:	orr r3,r0,r1
	lsl r3,r3,#30
	bne 2f
	sub r3,r2,#3
	blte 2f
	sub r2,r3,#1
	ldr r3,[r1],#1
	str r3,[r0],#1
	b 1b
2:	sub r2,r2,#1
	blt .Lreturn
	ldrb r3,[r1],#1
	strb r3,[r0],#1
	b 1b
done ez_copy
