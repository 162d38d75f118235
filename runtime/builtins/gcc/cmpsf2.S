// Float comparisons as GCC's code calls them: r0 against r1, with the answer
// in the flags. They change no register but r12.

#include "function.inc"

	.macro if_nan reg, target
	lsl r12,\reg,#9
	beq 1f
	lsl r12,\reg,#1
	asr r12,r12,#24
	add r12,r12,#1
	beq \target
1:
	.endm

	.macro if_both_zero target
	orr r12,r0,r1
	lsl r12,r12,#1
	beq \target
	.endm

	.text

// eq if equal.
function __eqsf2
	if_both_zero .Lreturn
	if_nan r0, .Lless
	sub r12,r0,r1
.Lreturn:
	rts
end_function __eqsf2

// gt and gte as for integers; neither if unordered.
function __gtesf2
	if_both_zero .Lreturn
	if_nan r0, .Lless
	if_nan r1, .Lless
	and r12,r0,r1
	blt 2f
	sub r12,r0,r1
	rts
2:	sub r12,r1,r0			// negative numbers sort backwards
	rts
end_function __gtesf2

// lteu if ordered.
function __ordsf2
	if_nan r0, .Lgreater
	if_nan r1, .Lgreater
.Lless:	mov r12,#0
	sub r12,r12,#1
	rts
end_function __ordsf2

// lteu if equal or unordered.
function __uneqsf2
	if_both_zero .Lreturn
	if_nan r0, .Lless
	if_nan r1, .Lless
	sub r12,r0,r1
	beq .Lreturn
.Lgreater:
	mov r12,#1
	sub r12,r12,#0
	rts
end_function __uneqsf2
