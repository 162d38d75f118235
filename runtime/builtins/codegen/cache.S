; The cache manager of -feze-fit. lib/ABI/Fit.h has the tables that it reads.
;
; The cache is a ring, filled downwards from __eze_cache_end to a floor that the
; heap may raise. The oldest function is the first to go. Above each copy lies a
; header: the entry's word for a miss, the entry's address, and the bytes taken.
;
; Nothing here uses the stack, so arguments there stay where they are.
#include "../../start/steps.inc"
#include "routine.inc"

#define DMA_IDLE_POLLS 2000
#define DMA_COPY_DOUBLEWORDS 0x463

; Cached code has no fixed address, so a backtrace by DWARF ends here.
	.macro manager name
	routine \name
	.cfi_undefined lr
	.endm

	.data
	.balign 8
.Lsaved:
	.space 32
	.global __eze_cache_floor
__eze_cache_floor:
	.word __eze_cache_first_floor
; Below the newest copy.
.Lnext:	.word __eze_cache_end
; Above the oldest copy that lies below that, or 0.
.Loldest:
	.word 0
#define FLOOR 8
#define NEXT 9
#define OLDEST 10

; Before any step that may call C.
	.global __eze_start_cache
	step 11, __eze_start_cache
	mov r28,%low(__eze_cache_call)
	end_step __eze_start_cache

	.text
; Calls r12 for a cached function, whose entry's address is in r15. The upper half
; of r15 gets the place to return to, less the entry's branch distance. The callee
; keeps r15, and so does setjmp.
	manager __eze_cache_call
	ldr r16,[r15]
	lsr r16,r16,#7
	sub lr,lr,r16
	lsl lr,lr,#16
	orr r15,r15,lr
	mov lr,%low(__eze_cache_return)
	jr r12
	end __eze_cache_call

	manager __eze_cache_return
	lsr r17,r15,#16
	movt r15,#0
.Lresume:
	ldr r16,[r15]
	asr r16,r16,#7
	blt 1f
	add r16,r16,r17
	jr r16
1:	mov r12,r15
	mov r16,%low(.Lresume)
	b __eze_cache_fetch
	end __eze_cache_return

; Empties the cache. C may call it.
	manager __eze_cache_flush
	mov r16,lr
	mov r12,#0
	mov r18,%low(.Lsaved)
	b .Lenter
	end __eze_cache_flush

	manager __eze_cache_miss
	mov r16,r12
	end __eze_cache_miss

; Brings in the function whose entry is r12, and goes on at r16. It keeps r17.
	manager __eze_cache_fetch
	mov r18,%low(.Lsaved)
.Lenter:
	strd r6,[r18,#3]
	mov r7,r18
	strd r0,[r7]
	strd r2,[r7,#1]
	strd r4,[r7,#2]
	; A handler would evict the code that it has interrupted.
	movfs r0,ipend
	sub r0,r0,#0
	beq 1f
	trap 5
1:	ldr r5,[r7,#NEXT]
	ldr r6,[r7,#OLDEST]
	; A flush asks for more than the cache has, and so gets to wrap.
	mov r4,r5
	sub r0,r12,#0
	beq .Lfind_room
	mov r1,%low(__eze_cache_slots)
	sub r0,r0,r1
	lsr r0,r0,#1
	mov r1,%low(__eze_cache_offsets)
	add r0,r0,r1
	ldrh r3,[r0]
	ldrh r4,[r0,#1]
	sub r4,r4,r3
	add r4,r4,#1
	lsl r4,r4,#3			; the bytes to take

.Lfind_room:
	sub r2,r5,r4			; where the copy would start
	ldr r0,[r7,#FLOOR]
	add r0,r0,#8
	sub r0,r2,r0
	bgte .Levict
	mov r2,#0
.Levict:
	sub r0,r6,r2
	blte 2f
	ldr r1,[r6,#-1]
	sub r0,r1,#0
	moveq r6,r0
	beq 2f
	lsr r1,r1,#16
	movt r0,#0
	ldr r18,[r6,#-2]
	str r18,[r0]
	sub r6,r6,r1
	b .Levict
2:	sub r2,r2,#0
	bne .Lplace
	; Wrap. A header of zero ends what is now the old lap.
	str r2,[r5,#-1]
	mov r6,%low(__eze_cache_end)
	movt r6,%high(__eze_cache_end)
	sub r0,r5,r6
	mov r5,r6
	bne .Lfind_room_or_flush
	; Only a flush wraps a cache that is empty.
	str r5,[r7,#NEXT]
	str r2,[r7,#OLDEST]
	b .Lleave
.Lfind_room_or_flush:
	sub r0,r12,#0
	moveq r4,r5
	b .Lfind_room

.Lplace:
	str r2,[r7,#NEXT]
	str r6,[r7,#OLDEST]
	ldr r0,[r12]
	lsl r1,r4,#16
	orr r1,r1,r12
	strd r0,[r5,#-1]
	sub r0,r2,r12
	lsl r0,r0,#7
	add r0,r0,#0xe8
	str r0,[r12]
	mov r5,%low(__eze_cache_shelves)
1:	ldrd r0,[r5],#1
	sub r0,r3,r0
	bgte 1b
	lsl r3,r3,#3
	add r3,r3,r1			; from here to r2
	sub r4,r4,#8
	lsr r4,r4,#3			; this many doublewords

	; The program's transfers go first. One may never end, so the wait does.
	mov r5,#DMA_IDLE_POLLS
	movfs r6,status
	lsl r6,r6,#30			; negative if interrupts are off
	gid
3:	movfs r0,dma0status
	movfs r1,dma1status
	orr r0,r0,r1
	lsl r0,r0,#28
	beq .Ltransfer
	sub r5,r5,#1
	bne 3b
4:	ldrd r0,[r3],#1
	strd r0,[r2],#1
	sub r4,r4,#1
	bne 4b
	b .Lrelease

; Channel 1 is left with the registers that it had, but for the bits that start it.
.Ltransfer:
	movfs r0,dma1srcaddr
	movts dma1srcaddr,r3
	movfs r1,dma1dstaddr
	movts dma1dstaddr,r2
	movfs r2,dma1count
	movt r4,#1
	movts dma1count,r4
	movfs r3,dma1stride
	mov r4,#8
	movt r4,#8
	movts dma1stride,r4
	movfs r4,dma1config
	mov r5,#DMA_COPY_DOUBLEWORDS
	movts dma1config,r5
	mov r18,#9
5:	nop
	movfs r5,dma1status
	lsl r5,r5,#28
	bne 5b
	orr r4,r4,r18
	eor r4,r4,r18
	movts dma1config,r4
	movts dma1srcaddr,r0
	movts dma1dstaddr,r1
	movts dma1count,r2
	movts dma1stride,r3
.Lrelease:
	sub r6,r6,#0
	blt .Lleave
	gie

.Lleave:
	ldrd r0,[r7]
	ldrd r2,[r7,#1]
	ldrd r4,[r7,#2]
	ldrd r6,[r7,#3]
	jr r16
	end __eze_cache_fetch
