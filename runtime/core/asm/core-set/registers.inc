// Special registers.

routine ez_core_id
	movfs r0,coreid
	b .Lreturn
done ez_core_id

routine ez_reg_read
	movfs r1,coreid
	lsl r1,r1,#20
	ldr r0,[r1,r0]
	b .Lreturn
done ez_reg_read

routine ez_reg_write
	movfs r2,coreid
	lsl r2,r2,#20
	str r1,[r2,r0]
	b .Lreturn
done ez_reg_write
