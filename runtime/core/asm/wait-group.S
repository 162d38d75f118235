// Wait groups: a mutex, then a count.

#include "routine.h"

routine ez_wait_group_add
	str lr,[sp]
	.cfi_offset lr,-8
	mov r3,r1
	bl ez_mutex_lock		// keeps r0 and r3
	ldr r1,[r0,#1]
	add r3,r3,r1
	str r3,[r0,#1]
1:	ldr r1,[r0,#1]
	sub r1,r1,r3
	bne 1b
	ldr lr,[sp]
	b ez_wake			// stores r1, now 0, to the mutex
done ez_wait_group_add

routine ez_wait_group_wait
	park_lr r3
	sub r0,r0,#-4
	b 2f
1:	bl ez_wait
2:	ldr r1,[r0]
	sub r1,r1,#0
	bne 1b
	add r0,r0,#-4
3:	ldr r1,[r0]
	sub r1,r1,#0
	bne 3b
	jr r3
done ez_wait_group_wait
