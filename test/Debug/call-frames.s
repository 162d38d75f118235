; The check of call frames, which test/Programs and test/Runtime run, can fail.
; RUN: eze-cc %s -Wa,--defsym,RIGHT=1 -o %t && check-frames %t | FileCheck %s
; RUN: eze-cc %s -Wa,--defsym,RIGHT=0 -o %t && not check-frames %t | FileCheck %s --check-prefix=WRONG
; CHECK: {{^}}4 frames unwound
; WRONG: wrong r4 at {{.*}} in borrower

	.global main
	.type main,@function
main:	mov r16,lr
	bl borrower
	mov r0,#0
	jr r16
	.size main,.-main

	.type borrower,@function
borrower:
	.cfi_startproc
	str r4,[sp]
	.if RIGHT
	.cfi_offset r4,-8
	.endif
	add r4,r4,#1
	ldr r4,[sp]
	rts
	.cfi_endproc
	.size borrower,.-borrower
