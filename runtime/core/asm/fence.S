// A fence towards one core.

#include "routine.h"

routine ez_fence
	lsl r0,r0,#20
	mov r1,%tiny(ez_config)
	ldr r1,[r1,#7]			// core_index
	orr r0,r0,r1
	mov r1,%low(fence_marks)
	ldrb r2,[r0,r1]
	add r3,r2,#1
	strb r3,[r0,r1]
1:	ldrb r3,[r0,r1]
	sub r3,r3,r2
	beq 1b
	rts
done ez_fence

	.section ".bss.fence_marks@workgroup","aw",@nobits
	.type fence_marks,@object
fence_marks:
	.space 1
	.size fence_marks,.-fence_marks
