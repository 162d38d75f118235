// __soft_divide_word of divide.h. It is in assembly for the carry flag.

#include "function.inc"

#define word r0
#define divisor_low r2
#define divisor_high r3
#define rest_low r4
#define rest_high r5

	.text
function __soft_divide_word
	strd r4,[sp]
	.cfi_offset r4,-8
	.cfi_offset r5,-4
	ldrd rest_low,[r1]
	mov r16,r1
	mov r12,#32

1:	add rest_high,rest_high,rest_high
	add rest_low,rest_low,rest_low
	bltu 2f
	add rest_high,rest_high,#1
2:	add word,word,word		// the dividend leaves as the quotient enters
	bltu 3f
	add rest_low,rest_low,#1

3:	sub r1,rest_high,divisor_high
	bltu 5f
	sub rest_low,rest_low,divisor_low
	bgteu 4f
	sub r1,r1,#1
	bgteu 4f
	add rest_low,rest_low,divisor_low
	b 5f
4:	mov rest_high,r1
	add word,word,#1
5:	sub r12,r12,#1
	bne 1b

	strd rest_low,[r16]
	ldrd r4,[sp]
	rts
end_function __soft_divide_word
