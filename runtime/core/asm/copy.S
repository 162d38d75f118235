// Copies by the processor.

#include "routine.h"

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
	orr r3,r3,r2
	lsl r3,r3,#30
	beq 2f
	sub r2,r2,#1
	blt 3f
	ldrb r3,[r1,r2]
	strb r3,[r0,r2]
	b 1b
2:	add r2,r2,#-4
	blt 3f
	ldr r3,[r1,r2]
	str r3,[r0,r2]
	b 2b
3:	rts
done ez_copy
