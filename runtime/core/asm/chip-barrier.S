// The whole chip's barrier.

#include "routine.h"

	.section ivt_entry_wand,"ax",@progbits
	b __eze_wand_handler

routine __eze_wand_handler
	.cfi_undefined lr
	strd r0,[sp,#-1]
	movfs r0,status
	mov r1,#8
	eor r0,r0,r1
	movts status,r0
	ldrd r0,[sp,#-1]
	rti
done __eze_wand_handler

routine ez_chip_barrier
	park_lr ip
	gid
	wand
1:	bl ez_sleep
	movfs r0,status
	lsl r0,r0,#28
	blt 1b
	gie
	jr ip
done ez_chip_barrier
