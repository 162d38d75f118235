// Sleeping on a word.

#include "routine.h"

	.section ivt_entry_user,"ax",@progbits
	rti
	nop

// Changes only r2 and ip.
routine ez_wait
	park_lr ip
	gid
	b 2f
1:	bl ez_sleep
2:	ldr r2,[r0]
	sub r2,r2,r1
	beq 1b
	gie
	jr ip
done ez_wait
