; Branches on both sides of the 16-bit form's reach.

; RUN: eze-cc -c %s -o %t.o
; RUN: eze-objdump -d %t.o | FileCheck %s

; CHECK-LABEL: <forward>:
; CHECK-NEXT:   0: 7f10 bne 0xfe
; CHECK:       fe: 8118 0000 bne 0x200
forward:
	bne 1f
	.space 252
1:	bne 2f
	.space 254
2:

; CHECK-LABEL: <backward>:
; CHECK:      300: 80f0 bl 0x200 <backward>
; CHECK-NEXT: 302: 7ff8 ffff bl 0x200 <backward>
backward:
	.space 256
	bl backward
	bl backward

; The second branch grows, which pushes the first out of reach.
; CHECK-LABEL: <chain>:
; CHECK-NEXT: 306: 81e8 0000 b 0x408
; CHECK-NEXT: 30a: {{.*}} b 0x0 <forward>
chain:	b 1f
	b forward
	.space 250
1:

; The linker may replace these targets, or move them.
; CHECK-LABEL: <linked>:
; CHECK-NEXT: 00f8 0000 bl linked
; CHECK-NEXT: 0008 0000 beq weak
; CHECK-NEXT: 00e8 0000 b undefined
; CHECK-NEXT: 00e8 0000 b elsewhere
	.global linked
	.weak weak
linked:	bl linked
	beq weak
	b undefined
	b elsewhere

; CHECK-LABEL: <weak>:
; CHECK-NEXT: 02e8 0000 b.l
; CHECK-NEXT: 00e0 b
weak:	b.l 1f
1:	b.s 1b

	.section .text.other,"ax"
elsewhere:
	nop
