// What the reference assembly shares. All of it is model-written, for size
// alone: neighbouring routines run into each other and rely on the registers
// that they leave alone.

#ifndef EZE_CORE_ASM_ROUTINE_H
#define EZE_CORE_ASM_ROUTINE_H

// clang-format off
// Calls within a file use the local name, so that they can be 2 bytes.
	.macro routine name
	.text
	.balign 2
	.global \name
	.type \name,@function
\name:
.L\name:
	.endm

	.macro done name
	.size \name,.-\name
	.endm
// clang-format on

#endif
