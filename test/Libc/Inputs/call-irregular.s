// call_irregular(function, registers): loads r0-r12 and r15-r63 from the array,
// calls, and stores them back, with STATUS in the place of sp.

	.macro each op
	.irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63
	\op r\n,[lr,#\n]
	.endr
	.endm

	.text
	.global call_irregular
	.type call_irregular,@function
call_irregular:
	sub sp,sp,#272
	str lr,[sp,#2]
	str r1,[sp,#3]
	add lr,sp,#16
	each str

	mov lr,r1
	str r0,[lr,#63]			// r63 holds the function, and must survive too
	each ldr
	jalr r63
	ldr lr,[sp,#3]
	each str
	movfs r0,status
	str r0,[lr,#13]

	add lr,sp,#16
	each ldr
	ldr lr,[sp,#2]
	add sp,sp,#272
	rts
	.size call_irregular,.-call_irregular
