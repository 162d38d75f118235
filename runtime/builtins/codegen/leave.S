; Shared epilogues. __eze_leave_N restores N pairs from r4 up, closes a frame of r2
; bytes, restores lr and r15, and returns. __eze_return_N does so for a frame that
; holds nothing else.
#include "routine.inc"

; Tells a debugger that the caller's lr and r15 lie at the top of the frame, and
; the pairs at sp+8 (DW_CFA_expression, DW_OP_breg13).
	.macro saved pairs
	.cfi_offset lr,-8
	.cfi_offset r15,-4
	.irp word,0,1,2,3,4,5,6,7
	.if \word < 2*\pairs
	.cfi_escape 0x10,4+\word,2,0x7d,8+4*\word
	.endif
	.endr
	.endm

; The CFA is sp + 8 + r2 (DW_CFA_def_cfa_expression).
	.macro sized_by_r2
	.cfi_escape 0x0f,5,0x7d,8,0x72,0,0x22
	.endm

	.text
	.irp n,0,1,2,3,4
	routine __eze_return_\n
	.cfi_def_cfa_offset 8*(\n+2)
	saved \n
	mov r2,#8*(\n+1)
	.if \n < 4
	b .Lleave_\n
	.endif
	end __eze_return_\n
	.endr

	.macro restore n, pair
	routine __eze_leave_\n
.Lleave_\n:
	sized_by_r2
	saved \n
	ldrd \pair,[sp,#\n]
	end __eze_leave_\n
	.endm
	restore 4,r10
	restore 3,r8
	restore 2,r6
	restore 1,r4

	routine __eze_leave_0
.Lleave_0:
	sized_by_r2
	saved 0
	add sp,sp,r2
	.cfi_def_cfa sp,8
	ldrd lr,[sp]
	rts
	end __eze_leave_0
