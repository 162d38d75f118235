// The default start-up. It may run again after the program has exited, so it
// assumes nothing that only a reset provides.
//
// The linker lays the sections .eze.start.NN end to end, in order. Optional
// steps from the libraries drop into the gaps; they must keep r4.

#include "layout.h"

#ifndef ENTRY
#define ENTRY main
#endif

	.section IVT_RESET,"ax",@progbits
	.global _start
	.type _start,@function
_start:	b __eze_enter
	.size _start,.-_start

// Only a program that is linked with this map can name these two.
	.section .eze.config,"aw",@progbits
	.balign 8
	.global ez_config, ez_state
	.type ez_config,@object
	.type ez_state,@object
ez_config:
	.space 32
	.size ez_config,.-ez_config
ez_state:
	.word 0, 0, ENTRY, __stack
	.space 16
	.size ez_state,.-ez_state

	.section .eze.start.10,"ax",@progbits
	.balign 2
	.type __eze_enter,@function
__eze_enter:
	mov r4,#STATE
	ldr r0,[r4,#STATE_IMASK/4]
	movts imask,r0
	ldr sp,[r4,#STATE_SP/4]
	mov r0,#STATUS_RUNNING
	strh r0,[r4,#STATE_STATUS/2]
	mov r0,%low(1f)			// a program begins inside the sync handler
	movts iret,r0
	rti
1:	.size __eze_enter,.-__eze_enter

	.section .eze.start.70,"ax",@progbits
	.balign 2
	.type __eze_call_entry,@function
__eze_call_entry:
	ldrd r0,[r4,#STATE_ARGS/8]
	ldrd r2,[r4,#STATE_ARGS/8+1]
	ldr r4,[r4,#STATE_ENTRY/4]
	jalr r4
	.size __eze_call_entry,.-__eze_call_entry

	.section .eze.start.90,"ax",@progbits
	.balign 2
	.global _exit
	.type _exit,@function
_exit:	mov r4,#STATE
	mov r1,#STATUS_EXITED
	sub r2,r1,#STATUS_EXITED+2	// ~1: only a new start wakes the core
	movts imask,r2
	str r0,[r4,#STATE_EXIT_CODE/4]
	strh r1,[r4,#STATE_STATUS/2]
	gie
	idle
	.size _exit,.-_exit
