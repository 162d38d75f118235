// The queue of transfers on channel 0; dma-queue.c explains it.

#include "routine.h"

#define FINISHED 0
#define QUEUED 1
#define SLOTS 4				// in halfwords

	.section ivt_entry_dma0,"ax",@progbits
	b __eze_dma_handler

routine __eze_dma_handler
	.cfi_undefined lr
	strd r0,[sp,#-1]
	strd r2,[sp,#-2]
	movfs r3,status
	mov r2,%low(queue)
	ldrd r0,[r2]
	add r0,r0,#1
	str r0,[r2,#FINISHED]
	sub r1,r1,r0
	beq 1f
	lsl r0,r0,#29
	lsr r0,r0,#28
	add r0,r0,r2
	ldrh r0,[r0,#SLOTS]
	lsl r0,r0,#16
	add r0,r0,#8			// startup
	movts dma0config,r0
1:	movts status,r3
	ldrd r2,[sp,#-2]
	ldrd r0,[sp,#-1]
	rti
done __eze_dma_handler

// Keeps r0 and r3, and leaves the queue in r2.
routine ez_dma_await
	park_lr ip
	mov r2,%low(queue)
	gid
	b 2f
1:	bl ez_sleep
2:	ldr r1,[r2,#FINISHED]
	sub r1,r1,r0
	orr r1,r1,r1			// the sign alone, without overflow
	blt 1b
	gie
	jr ip
done ez_dma_await

routine ez_dma_enqueue
	str lr,[sp]
	.cfi_offset lr,-8
	mov r3,r0
1:	ldr r1,[r0]
	lsl r2,r1,#29			// chain
	bgte 2f
	lsr r0,r1,#16
	b 1b
2:	mov r2,#0x10			// interrupt
	orr r1,r1,r2
	str r1,[r0]
	mov r2,%low(queue)
	ldr r0,[r2,#QUEUED]
	sub r0,r0,#7
	bl .Lez_dma_await
	ldr r0,[r2,#QUEUED]
	lsl r1,r0,#29
	lsr r1,r1,#28
	add r1,r1,r2
	strh r3,[r1,#SLOTS]
	gid
	ldr r1,[r2,#FINISHED]
	sub r1,r1,r0
	bne 3f
	lsl r3,r3,#16
	add r3,r3,#8
	movts dma0config,r3
3:	add r0,r0,#1
	str r0,[r2,#QUEUED]
	gie
	ldr r1,[sp]
	jr r1
done ez_dma_enqueue

	.bss
	.balign 8
	.type queue,@object
queue:	.space 24
	.size queue,.-queue
