; FPU mode switches. They keep the flags, the rest of CONFIG and the interrupt
; state; a handler that starts a timer cannot come between the read and the write.
#include "routine.inc"

	.text
	routine __eze_mode_truncate
	mov r16,#1
	b .Lset
	end __eze_mode_truncate

	routine __eze_mode_int
	mov r16,#0
	movt r16,#8
	b .Lset
	end __eze_mode_int

	routine __eze_mode_nearest
	mov r16,#0
	end __eze_mode_nearest

; Takes the mode bits of r16.
	routine __eze_mode_restore
.Lset:	hold_interrupts
	movfs r12,config
	mov r18,#1
	movt r18,#0xe
	eor r16,r16,r12
	and r16,r16,r18
	eor r12,r12,r16
	movts config,r12
	release_interrupts
	movts status,r17
	rts
	end __eze_mode_restore
