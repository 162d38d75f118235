; Model-written routines that compiled code calls with private conventions.
; Unless a file says otherwise, one writes only its results, r12, r16-r18, lr
; and the flags, uses no stack, and works in any FPU mode.

	.macro routine name
	.global \name
	.type \name,@function
\name:
	.cfi_startproc
	.endm

	.macro end name
	.cfi_endproc
	.size \name,.-\name
	.endm

; Holds interrupts off, and leaves STATUS as it was in r17.
	.macro hold_interrupts
	movfs r17,status
	gid
	.endm

; Lets them in again if they were on. STATUS bit 1 says that they were off.
	.macro release_interrupts
	lsl r12,r17,#30
	blt 9f
	gie
9:
	.endm

; sign is 0 or -1.
	.macro negate_if_negative value, sign
	eor \value,\value,\sign
	sub \value,\value,\sign
	.endm
