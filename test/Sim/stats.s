; --stats, --trace and --profile on a program whose cycles can be counted by eye.

; RUN: eze-cc -nostdlib %s -o %t.elf
; RUN: eze-run --stats %t.elf 2>&1 | FileCheck %s
; CHECK:      instructions: 54
; CHECK-NEXT: cycles: 87
; CHECK-NEXT: fpu: 10
; CHECK-NEXT: dual issue: 10
; CHECK-NEXT: stall register (waiting for a result): 10
; CHECK-NEXT: stall branch (after taken branches): 33

; RUN: eze-run --trace %t.elf 2>&1 | FileCheck %s --check-prefix=TRACE
; TRACE:      1 0x808 0x00000000 {{.*}} b 0x
; TRACE-NEXT: 2 0x808 {{.*}} count mov r0,#0xa r0=0x0000000a
; TRACE:      {{.*}} count sub r0,r0,#1 r0=0x00000009
; TRACE:      54 0x808 {{.*}} count trap 3

; RUN: eze-run --profile %t.elf 2>&1 | FileCheck %s --check-prefix=PROFILE
; PROFILE:      cycles share executed dual register branch function
; PROFILE-NEXT: 80 92.0% 53 10 10 27 count

	.section IVT_RESET,"ax",@progbits
	.global _start
_start:	b count

	.text
	.type count,@function
count:	mov r0,#10
	mov r1,#0x4000
1:	ldr r2,[r1]
	fadd r3,r4,r4
	add r2,r2,#1
	sub r0,r0,#1
	bne 1b
	trap 3
	.size count,.-count
