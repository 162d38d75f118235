// Float division, rounded to nearest, with exact denormals, in any FPU mode.
// Long division makes just the quotient bits that the result has room for, so
// a denormal needs no second rounding.

#include "function.inc"

#define quotient r0
#define rest r1
#define count r2
#define divisor r3
#define exponent r4
#define signs r5

	.text
function __divsf3
	strd r4,[sp]
	.cfi_offset r4,-8
	.cfi_offset r5,-4
	mov r12,lr
	.cfi_register lr,r12
	eor signs,r0,r1
	bl .Lunpack
	mov exponent,r2
	mov r0,r1
	mov rest,r3
	bl .Lunpack
	sub exponent,exponent,r2
	sub r0,rest,divisor
	bgteu 1f
	lsl rest,rest,#1		// so that the first quotient bit is a one
	sub exponent,exponent,#1
1:	mov quotient,#0
	mov count,#128
	sub count,exponent,count
	bgte .Lspecial
	mov count,#25			// with one bit to round by
	add exponent,exponent,#126	// the leading one adds the last 1 of the bias
	bgte 2f
	add count,count,exponent
	mov exponent,#0
	blte .Lsign

2:	add quotient,quotient,quotient
	sub rest,rest,divisor
	bgteu 3f
	add rest,rest,divisor
	sub quotient,quotient,#1
3:	add quotient,quotient,#1
	lsl rest,rest,#1
	sub count,count,#1
	bne 2b

	mov r2,#2			// a tie rounds up only from an odd number
	and r2,r2,quotient
	orr r2,r2,rest
	beq 4f
	add quotient,quotient,#1
4:	lsr quotient,quotient,#1
.Lassemble:
	lsl exponent,exponent,#23
	add r0,quotient,exponent
.Lsign:	lsr signs,signs,#31
	lsl signs,signs,#31
	orr r0,r0,signs
	ldrd r4,[sp]
	jr r12

// Takes the float in r0 apart: the exponent to r2, 24 bits of significand to
// r3. Zero and infinity get exponents that make any quotient under- or overflow.
.Lunpack:
	lsl r3,r0,#9
	lsl r2,r0,#1
	asr r0,r2,#24
	lsr r2,r2,#24
	add r0,r0,#1
	lsr r0,r0,#1			// zero if the exponent is all zeros or all ones
	bne .Lnormal
	add r3,r3,#0
	beq .Lzero_or_infinity
	add r2,r2,#0
	beq .Ldenormal
.Lnan:	mov quotient,#1
	lsl quotient,quotient,#22
.Lspecial:
	mov exponent,#255
	b .Lassemble

1:	sub r2,r2,#1
.Ldenormal:
	add r3,r3,r3
	bltu 1b
	b .Lnormal

.Lzero_or_infinity:
	lsl r0,signs,#1			// zero for 0 / 0 and inf / inf
	beq .Lnan
	sub r2,r2,#128
	lsl r2,r2,#2
.Lnormal:
	mov r0,#1
	lsl r0,r0,#23
	lsr r3,r3,#9
	orr r3,r3,r0
	rts
end_function __divsf3
