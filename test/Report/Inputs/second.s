; Named as upstream GCC names things, and with no sizes or types.
	.global _framed, _extra, _other_name
_framed:
	mov r0,#1
loop:	sub r0,r0,#1
	bne loop
	rts
_extra:
_other_name:
	jr r0
