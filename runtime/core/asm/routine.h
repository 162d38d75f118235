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
	.cfi_startproc
	.endm

	.macro done name
	.cfi_endproc
	.size \name,.-\name
	.endm

	.macro park_lr reg
	mov \reg,lr
	.cfi_register lr,\reg
	.endm

// In the 8 bytes that a caller leaves free.
	.macro save_r4_r5
	strd r4,[sp]
	.cfi_offset r4,-8
	.cfi_offset r5,-4
	.endm
// clang-format on

#endif
