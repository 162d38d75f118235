; Values that are not known at once, and the widths that GNU as gives them.

; RUN: eze-cc -c %s -o %t.o
; RUN: %python %S/Inputs/check-encodings.py %s %t.o

	.set early,3
	mov r0,early			; 0063
	mov r0,#late			; 0002006b
	movt r0,late			; 1002006b
	mov r0,%low(late)		; 0002006b
	add r0,r1,early			; 0593
	add r0,r1,late			; 0000059b
	sub r0,r1,-late			; 00ff06bb
	add.s r0,r0,late		; 0193
	lsl r0,r1,late			; 0476
	ldr r0,[r1,late]		; 05c4
	ldr r9,[r1,late]		; 200025cc
	ldr r9,[r1,-late]		; 210025cc
	trap late			; 0fe2
	.set late,3

; Differences of labels: forward, backward, and across a branch.
	add r0,r1,2f-1f			; 0000051b
1:	nop				; 01a2
2:	add r0,r1,2b-1b			; 0513
3:	b 4f				; 01e0
4:	add r0,r1,4b-3b			; 0000051b
	mov r0,(5f-3b)/2		; 000200eb
	.hword (5f-3b)/2		; 0007
	.hword 3b-5f			; fff2
5:
