// The start-up for the eSDK's linker scripts and loader. It takes the same
// optional steps as crt0.S.

#include "steps.inc"

#define LOADER_CLEARED_BSS 1

	reset_vector

	.section loader_cfg,"aw",@progbits
	.balign 8
	.type __eze_loader_config,@object
__eze_loader_config:
	.space 16
	.size __eze_loader_config,.-__eze_loader_config

	.macro address reg, symbol
	mov \reg,%low(\symbol)
	movt \reg,%high(\symbol)
	.endm

	step 10, __eze_enter
	address sp, __stack
	// Clearing again would lose what the host or a faster core has written.
	address r0, __eze_loader_config
	ldr r0,[r0]
	mov r1,#LOADER_CLEARED_BSS
	and r0,r0,r1
	bne 3f
	address r2, __bss_start
	address r3, _end
	b 2f
1:	strb r0,[r2],r1
2:	sub r4,r2,r3
	bltu 1b
3:	sub r0,r1,#3			// ~1: mask every interrupt but sync
	movts imask,r0
	leave_handler
	end_step __eze_enter

	step 70, __eze_call_entry
	mov r0,#0
	mov r1,#0
	mov r2,#0
	bl main
	end_step __eze_call_entry

	.global _exit
	step 90, _exit
	trap 3
	b _exit				// the host can resume a halted core
	end_step _exit
