// Start-up step for a program whose calls happen in truncating float mode.

#include "steps.inc"

	.global __eze_start_truncate_mode
	step 20, __eze_start_truncate_mode
	movfs r0,config
	mov r1,#1
	orr r0,r0,r1
	movts config,r0
	end_step __eze_start_truncate_mode
