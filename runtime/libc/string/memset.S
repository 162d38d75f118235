// memset.

#include "function.inc"

	.text
function memset
	b 2f
1:	strb r1,[r0,r2]
2:	sub r2,r2,#1
	bgteu 1b
	rts
end_function memset
