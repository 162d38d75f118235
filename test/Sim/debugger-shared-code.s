; A step passes over the return that one function borrows from another.
;
; RUN: eze-cc -g %s -o %t.elf
; RUN: printf 'break borrower\ncontinue\nnext\nnext\n' \
; RUN:   | eze-run --debug %t.elf | FileCheck %s --implicit-check-not=lender
; CHECK: (eze) next
; CHECK-NEXT: in borrower
; CHECK: (eze) next
; CHECK-NEXT: in main

	.global	main, borrower, lender
main:	mov	r20,lr
	bl	borrower
	jr	r20
borrower:
	mov	r0,#0
	b	1f
lender:	mov	r0,#1
1:	rts
