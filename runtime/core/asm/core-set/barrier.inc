// The workgroup's barrier; barrier.c explains it.

routine ez_barrier
	save_r4_r5
	mov r0,%tiny(ez_config)
	ldr r2,[r0,#1]			// group_id
	lsl r2,r2,#20
	mov r1,%tiny(__eze_barrier)
	orr r2,r2,r1			// the first core's bytes
	ldrd r4,[r0,#3]			// group_size, core_index
	sub r3,r5,#0
	beq 2f
	mov r3,#1
	strb r3,[r1]
	strb r3,[r2,r5]
1:	ldrb r3,[r1]
	sub r3,r3,#0
	bne 1b
	b 7f
2:	sub r4,r4,#1			// r3 is 0 from here on
	blte 4f
3:	ldrb r5,[r1,r4]
	sub r5,r5,#0
	beq 3b
	strb r3,[r1,r4]
	b 2b
4:	ldrd r0,[r0,#1]			// group_rows, group_cols
	sub r0,r0,#1
5:	sub r4,r1,#1
6:	lsl r5,r0,#6
	orr r5,r5,r4
	lsl r5,r5,#20
	strb r3,[r2,r5]
	sub r4,r4,#1
	bgte 6b
	sub r0,r0,#1
	bgte 5b
7:	ldrd r4,[sp]
	b .Lreturn
done ez_barrier
