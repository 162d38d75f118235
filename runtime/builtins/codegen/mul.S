; r0 = r0 * r1.
#include "routine.inc"

	.text
	routine __eze_mul
	hold_interrupts
	movfs r16,config
	mov r12,#0
	movt r12,#8
	orr r12,r12,r16
	movts config,r12
	nop
	imul r0,r0,r1
	mov r0,r0			; waits for the product before the mode changes
	movts config,r16
	release_interrupts
	rts
	end __eze_mul
