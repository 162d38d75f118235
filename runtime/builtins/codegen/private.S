; Start-up step of -feze-fit: finds this core's copy of the private variables, and
; its heap in the DRAM. lib/ABI/Fit.h says which copy is whose.
#include "../../start/steps.inc"
#include "routine.inc"

	.data
	.balign 8
; Compiled code adds this to the address of a private variable.
	.global __eze_private_offset, __eze_far_heap
__eze_private_offset:
	.word 0
	.word __eze_private_stride
; The first free byte and the end. They are core 0's until the first start.
__eze_far_heap:
	.word __eze_far_heap_start, 0
	.word __eze_far_heap_size
	.word __eze_private_side
; The pointers to private variables that local memory starts with.
	.word __eze_private_pointers, __eze_private_pointers_end
	.global __eze_cold_sizes
__eze_cold_sizes:
	.word __eze_cold_sizes_low, __eze_cold_sizes_high

	.global __eze_start_private
	step 12, __eze_start_private
	mov r7,%low(__eze_private_offset)
	ldr r2,[r7,#2]
	ldr r5,[r7,#5]
	sub r1,r5,#1
	blt 5f				; done at an earlier start
	movfs r0,coreid
	lsr r6,r0,#6
	and r6,r6,r1
	and r0,r0,r1
	b 2f
1:	add r0,r0,r5
2:	sub r6,r6,#1
	bgte 1b				; r0 is the number of the copy
	mov r6,#0
	str r6,[r7,#5]
	ldr r1,[r7,#1]
	ldr r5,[r7,#4]
	b 2f
1:	add r6,r6,r1
	add r2,r2,r5
2:	sub r0,r0,#1
	bgte 1b
	str r6,[r7]
	add r3,r2,r5
	strd r2,[r7,#1]
	ldrd r2,[r7,#3]
	b 4f
	; A pointer in a packed struct may lie anywhere, so this adds by bytes.
3:	ldr r0,[r2],#1
	mov r5,r6
	add r7,r0,#4
1:	ldrb r1,[r0]
	add r5,r5,r1
	strb r5,[r0],#1
	lsr r5,r5,#8
	sub r1,r0,r7
	bne 1b
4:	sub r0,r2,r3
	bne 3b
5:	nop				; a branch to the next step would seem a call
	end_step __eze_start_private
