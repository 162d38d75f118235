// Brackets for a function in assembly.

	.macro function name
	.balign 2
	.global \name
	.type \name,@function
\name:
	.cfi_startproc
	.endm

	.macro end_function name
	.cfi_endproc
	.size \name,.-\name
	.endm
