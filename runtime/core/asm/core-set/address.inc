// Global addresses that count from the workgroup's first core.

routine ez_global_address
	lsr r3,r0,#20
	bne .Lreturn
	lsl r1,r1,#6
	add r1,r1,r2
	mov r3,%tiny(ez_config)
	ldr r3,[r3,#1]			// group_id
	add r1,r1,r3
	lsl r1,r1,#20
	orr r0,r0,r1
	b .Lreturn
done ez_global_address
