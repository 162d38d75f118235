; Small code calls through a relay, leaves by a jump, or runs on into its callee.
; Every report must still show who calls whom.
;
; RUN: eze-cc %s -o %t.elf
; RUN: eze-run --callgrind %t.out --timeline %t.json %t.elf
; RUN: %python %S/Inputs/sum-callgrind.py %t.out | FileCheck %s \
; RUN:   --implicit-check-not=bystander
; RUN: %python %S/Inputs/list-slices.py %t.json 100 \
; RUN:   | FileCheck %s --check-prefix=SLICES

; CHECK-DAG: self spin [[#SPIN:]]
; CHECK-DAG: calls main far 1
; CHECK-DAG: calls far runs_on 1
; CHECK-DAG: calls runs_on spin 1 [[#SPIN]]

; Recursion counts its cycles once.
; CHECK-DAG: self recurse [[#RECURSE:]]
; CHECK-DAG: calls main recurse 1 [[#RECURSE]]
; CHECK-DAG: calls recurse recurse 3 0{{$}}

; SLICES:      calls main
; SLICES-NEXT: calls far
; SLICES-NEXT: calls runs_on
; SLICES-NEXT: calls spin

	.macro	function name
	.global	\name
	.type	\name,@function
\name:
	.endm

	function main
	str	lr,[sp],#-2
	bl	.Lcall_relay
	mov	r0,#3
	bl	recurse
	ldr	lr,[sp,#2]
	add	sp,sp,#8
	mov	r0,#0
	rts
	.size	main,.-main

	function bystander
	nop
.Lcall_relay:
	b	far
.Ljump_relay:
	b	runs_on
	.size	bystander,.-bystander

	function far
	mov	r0,#50
	b	.Ljump_relay
	.size	far,.-far

	function runs_on
	add	r0,r0,r0
	.size	runs_on,.-runs_on

	function spin
	sub	r0,r0,#1
	bne	spin
	rts
	.size	spin,.-spin

	function recurse
	str	lr,[sp],#-2
	sub	r0,r0,#1
	blt	1f
	bl	recurse
1:	ldr	lr,[sp,#2]
	add	sp,sp,#8
	rts
	.size	recurse,.-recurse
