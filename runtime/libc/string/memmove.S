// memmove.

#include "function.inc"

	.text
function memmove
	sub r3,r0,r1
	bgtu 4f
	mov r3,r0
	b 2f

1:	ldrb r12,[r1],#1
	strb r12,[r3],#1
2:	sub r2,r2,#1
	bgteu 1b
	b 5f

3:	ldrb r3,[r1,r2]
	strb r3,[r0,r2]
4:	sub r2,r2,#1
	bgteu 3b
5:	rts
end_function memmove
