// The start-up for the eSDK's linker scripts and loader. It takes the same
// optional steps as crt0.S.

#define LOADER_CLEARED_BSS 1

	.section IVT_RESET,"ax",@progbits
	.global _start
	.type _start,@function
_start:	b __eze_enter
	.size _start,.-_start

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

	.section .eze.start.10,"ax",@progbits
	.balign 2
	.type __eze_enter,@function
__eze_enter:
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
	mov r0,%low(4f)			// a program begins inside the sync handler
	movts iret,r0
	rti
4:	.size __eze_enter,.-__eze_enter

	.section .eze.start.70,"ax",@progbits
	.balign 2
	.type __eze_call_entry,@function
__eze_call_entry:
	mov r0,#0
	mov r1,#0
	mov r2,#0
	bl main
	.size __eze_call_entry,.-__eze_call_entry

	.section .eze.start.90,"ax",@progbits
	.balign 2
	.global _exit
	.type _exit,@function
_exit:	trap 3
	b _exit				// the host can resume a halted core
	.size _exit,.-_exit
