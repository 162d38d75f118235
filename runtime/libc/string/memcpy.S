// memcpy, in ascending order, which is what the mesh and the DRAM are fast at,
// and by words when both addresses allow it.

#include "function.inc"

	.text
function memcpy
	orr r3,r0,r1
	lsl r3,r3,#30
	mov r3,r0
	beq 2f
	b 4f

1:	ldr r12,[r1],#1
	str r12,[r3],#1
2:	add r2,r2,#-4
	bgteu 1b
	sub r2,r2,#-4
	b 4f

3:	ldrb r12,[r1],#1
	strb r12,[r3],#1
4:	sub r2,r2,#1
	bgteu 3b
	rts
end_function memcpy
