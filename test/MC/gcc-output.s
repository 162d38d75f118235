; GCC writes narrow constants as negative numbers, which only its output may do.

; RUN: eze-cc -c %s -o %t.o
; RUN: %python %S/Inputs/check-encodings.py %s %t.o

	mov r1,#-117			; 0ff2316b
	.ident	"GCC: (GNU) 12.2.0"
