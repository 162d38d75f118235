; r0 = (int)r0, rounding toward zero.
#include "routine.inc"

	.text
	routine __eze_fixsfsi
	hold_interrupts
	movfs r16,config
	mov r18,#0xffff
	movt r18,#0xfff1
	and r12,r16,r18
	lsr r18,r18,#31
	orr r12,r12,r18
	movts config,r12
	nop
	fix r0,r0
	mov r0,r0			; waits for the result before the mode changes
	movts config,r16
	release_interrupts
	rts
	end __eze_fixsfsi
