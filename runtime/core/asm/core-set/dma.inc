// The DMA channels, which differ in bit 5 of their names.

#define DOUBLE_WORD_COPY 0x63
#define MESSAGE_MODE 0x400

routine ez_dma_set
	str r1,[r0]
	str r3,[r0,#4]
	str r2,[r0,#5]
	ldrd r2,[sp,#1]
	str r2,[r0,#2]
	str r3,[r0,#1]
	ldr r1,[sp,#4]
	str r1,[r0,#3]
	b .Lreturn
done ez_dma_set

// Keeps r0 and ip.
routine ez_dma_set_copy
	str r2,[r0,#4]
	str r1,[r0,#5]
	orr r2,r2,r1
	orr r2,r2,r3			// the low bits of all three
	lsr r1,r1,#20
	mov r1,#DOUBLE_WORD_COPY
	bne 1f
	mov r1,#DOUBLE_WORD_COPY+MESSAGE_MODE
1:	lsl r2,r2,#29
	beq 3f
2:	sub r1,r1,#0x20			// halve the element
	lsl r2,r2,#1
	bne 2b
3:	str r1,[r0]
	lsr r1,r1,#5			// a shift ignores MESSAGE_MODE, now bit 5
	mov r2,#1
	strh r2,[r0,#5]			// outer count
	lsr r3,r3,r1
	strh r3,[r0,#4]			// inner count
	lsl r2,r2,r1
	strh r2,[r0,#2]			// inner strides
	strh r2,[r0,#3]
	b .Lreturn
done ez_dma_set_copy

routine ez_dma_start
	lsl r1,r1,#16
	add r1,r1,#8			// startup
	lsl r0,r0,#26
	bne 1f
	movts dma0config,r1
	b .Lreturn
1:	movts dma1config,r1
	b .Lreturn
done ez_dma_start

// Keeps r1, and sets the flags by its result.
routine ez_dma_busy
	lsl r0,r0,#26
	movfs r0,dma0status
	beq 1f
	movfs r0,dma1status
1:	lsl r0,r0,#28
	b .Lreturn
done ez_dma_busy

routine ez_dma_copy
	sub r3,r2,#0
	beq .Lreturn
	park_lr ip
	mov r2,r1
	mov r1,r0
	mov r0,%low(copy_desc)
	bl .Lez_dma_set_copy
	mov r1,r0
	mov r0,#0x20
	bl .Lez_dma_start
	mov r1,#0x20
	b 1f
done ez_dma_copy

routine ez_dma_wait
	park_lr ip
	mov r1,r0
1:	mov r0,r1
	bl .Lez_dma_busy
	bne 1b
	jr ip
done ez_dma_wait

	.section .data_bank0,"aw",@progbits
	.balign 8
	.type copy_desc,@object
copy_desc:
	.space 24
	.size copy_desc,.-copy_desc
