; GNU's comments, separator, directives and macros.

; RUN: eze-cc -c %s -o %t.o
; RUN: %python %S/Inputs/check-encodings.py %s %t.o

# A comment at the start of a line, with UTF-8: größe
	// gie
	/* gie
	   gie */ nop			; 01a2
	gid ` gie			; 0392 0192
	.cpu epiphany
	.TEXT
	.Extern elsewhere
	.GLOBAL Start
	.TYPE Start,%function
Start:	.word 0x11223344		; 11223344
	.hword $1f,%101			; 001f 0005
	.short -1			; ffff
	.float 1.5,0f-2			; 3fc00000 c0000000
	gie				; 0192
	.balignw 8,0x01a2		; 01a2 01a2 01a2
	.align 1

; Labels keep their case.
.Lx:	b .LX				; 01e0
.LX:	b .Lx				; ffe0

	.MACRO LoadRow reg,row,target
	ldr r\reg,[r1,#\row + 4/2]
	bne \target
	.ENDM
	LoadRow 2,1,1f			; 45c4 0410
	loadrow 9,1,1f			; 200025cc 0110
1:	LOADROW 3,0,1b			; 6544 ff10

	.macro load value
	mov r0,%low(\value)
	.endm
	load #-1			; 0ff21feb

	.equ stride,2
	.rept stride
	.if stride > 1
	add r0,r0,stride		; 0113 0113
	.else
	gie
	.endif
	.endr
	.ifdef missing
	gie
	.endif
	.balignw 8,0x01a2		; 01a2 01a2 01a2
	.end
