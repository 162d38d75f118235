; Shared epilogues. __eze_leave_N restores N pairs from r4 up, closes a frame of r2
; bytes, restores lr and r15, and returns. __eze_return_N does so for a frame that
; holds nothing else.
#include "routine.inc"

	.text
	.irp n,0,1,2,3
	routine __eze_return_\n
	mov r2,#8*(\n+1)
	b .Lleave_\n
	end __eze_return_\n
	.endr
	routine __eze_return_4
	mov r2,#40
	end __eze_return_4

	.macro restore n, pair
	routine __eze_leave_\n
.Lleave_\n:
	ldrd \pair,[sp,#\n]
	end __eze_leave_\n
	.endm
	restore 4,r10
	restore 3,r8
	restore 2,r6
	restore 1,r4

	routine __eze_leave_0
.Lleave_0:
	add sp,sp,r2
	ldrd lr,[sp]
	rts
	end __eze_leave_0
