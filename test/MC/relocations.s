; RUN: eze-cc -c %s -o %t.o
; RUN: eze-objdump -r %t.o | FileCheck %s

; CHECK-LABEL: [.text]
; CHECK:      00000000 R_EPIPHANY_LOW    x+0x4
; CHECK-NEXT: 00000004 R_EPIPHANY_HIGH   x-0x4
; CHECK-NEXT: 00000008 R_EPIPHANY_LOW    x
; CHECK-NEXT: 0000000c R_EPIPHANY_HIGH   x
; CHECK-NEXT: 00000010 R_EPIPHANY_LOW    .text+0x4
; CHECK-NEXT: 00000014 R_EPIPHANY_SIMM24 x+0x8
; CHECK-NEXT: 00000018 R_EPIPHANY_SIMM11 x
; CHECK-NEXT: 0000001c R_EPIPHANY_IMM11  x
	mov r0,%low(x+4)
1:	movt r0,%high(x-4)
	mov r0,x
	movt r0,x
	mov r0,%low(1b)
	bl x+8
	add r0,r0,x
	ldr r9,[r1,x]

; Symbols may be named like registers.
; CHECK-NEXT: 00000020 R_EPIPHANY_SIMM24 r0
; CHECK-NEXT: 00000024 R_EPIPHANY_SIMM24 sp
; CHECK-NEXT: 00000028 R_EPIPHANY_LOW    lr
; CHECK-NEXT: 0000002c R_EPIPHANY_LOW    ip
	bl r0
	bne sp
	mov r0,%low(lr)
	mov r0,#ip

; CHECK-NEXT: 00000030 R_EPIPHANY_SIMM8  x
	b.s x

; A relative word counts from the start of its section.
; CHECK-LABEL: [.data]
; CHECK:      00000000 R_EPIPHANY_32 r1
; CHECK-NEXT: 00000004 R_EPIPHANY_{{.*}}_PCREL x-0x4
; CHECK-NEXT: 00000008 R_EPIPHANY_16 x
; CHECK-NEXT: 0000000a R_EPIPHANY_8  x
	.data
	.word r1, x-.
	.hword x
	.byte x
