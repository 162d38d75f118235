; __eze_prologue_N stores N pairs from r4 up at sp+8, and then copies r0-r3 to
; r4-r7, where a function that makes calls wants its arguments.
#include "routine.inc"

	.text
	routine __eze_prologue_4
	strd r10,[sp,#4]
	end __eze_prologue_4
	routine __eze_prologue_3
	strd r8,[sp,#3]
	end __eze_prologue_3
	routine __eze_prologue_2
	strd r6,[sp,#2]
	strd r4,[sp,#1]
	.irp n,4,5,6,7
	.cfi_offset r\n,4*(\n-4)
	.endr
	mov r4,r0
	mov r5,r1
	mov r6,r2
	mov r7,r3
	rts
	end __eze_prologue_2
