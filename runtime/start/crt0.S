// The default start-up. It may run again after the program has exited, so it
// assumes nothing that only a reset provides.

#include "layout.h"
#include "steps.inc"

#ifndef ENTRY
#define ENTRY main
#endif

	reset_vector

// Only a program that is linked with this map can name these two.
	.section .eze.config,"aw",@progbits
	.balign 8
	.global ez_config, ez_state
	.type ez_config,@object
	.type ez_state,@object
ez_config:
	.word DRAM
	.space 28
	.size ez_config,.-ez_config
ez_state:
	.word __eze_interrupt_mask, 0, ENTRY, __stack
	.space 16
	.size ez_state,.-ez_state

	step 10, __eze_enter
	mov r4,#STATE
	ldr r0,[r4,#STATE_IMASK/4]
	movts imask,r0
	ldr sp,[r4,#STATE_SP/4]
	mov r0,#STATUS_RUNNING
	strh r0,[r4,#STATE_STATUS/2]
	leave_handler
	end_step __eze_enter

	step 70, __eze_call_entry
	ldrd r0,[r4,#STATE_ARGS/8]
	ldrd r2,[r4,#STATE_ARGS/8+1]
	ldr r4,[r4,#STATE_ENTRY/4]
	jalr r4
	end_step __eze_call_entry

	.global _exit
	step 90, _exit
	mov r4,#STATE
	mov r1,#STATUS_EXITED
	sub r2,r1,#STATUS_EXITED+2	// ~1: only a new start wakes the core
	movts imask,r2
	str r0,[r4,#STATE_EXIT_CODE/4]
	strh r1,[r4,#STATE_STATUS/2]
	gie
	idle
	end_step _exit
