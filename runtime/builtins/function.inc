// Brackets for a function in assembly.

	.macro function name
	.balign 2
	.global \name
	.type \name,@function
\name:
	.endm

	.macro end_function name
	.size \name,.-\name
	.endm
