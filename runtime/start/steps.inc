// What start-up code is built from.
//
// The linker lays the sections .eze.start.NN end to end, in order. Optional
// steps from the libraries drop into the gaps; they must keep r4.

	.macro step number, name
	.section .eze.start.\number,"ax",@progbits
	.balign 2
	.type \name,@function
\name:
	.cfi_startproc
	.cfi_undefined lr		// a backtrace ends here
	.endm

	.macro end_step name
	.cfi_endproc
	.size \name,.-\name
	.endm

	.macro reset_vector
	.section IVT_RESET,"ax",@progbits
	.global _start
	.type _start,@function
_start:	b __eze_enter
	.size _start,.-_start
	.endm

// A program begins inside the sync handler. This changes r0.
	.macro leave_handler
	mov r0,%low(.Lleft)
	movts iret,r0
	rti
.Lleft:
	.endm
