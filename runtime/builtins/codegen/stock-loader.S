; Start-up step for a program that reads ez_config. The eSDK's loader does not know
; that, but fills a record of its own, which the link has put at the stack's top.
#include "../../start/layout.h"
#include "../../start/steps.inc"

	.global __eze_start_stock_loader
	step 15, __eze_start_stock_loader
	mov r6,#CONFIG
	ldr r0,[r6,#CONFIG_SIZE/4]
	sub r5,sp,#40			; its second word
	sub r0,r0,#0
	bne 4f
	ldr r0,[r5,#1]
	str r0,[r6,#CONFIG_GROUP_ID/4]
	ldrd r0,[r5,#2]			; the rows and the columns
	strd r0,[r6,#CONFIG_ROWS/8]
	ldrd r2,[r5,#3]			; this core's
	strd r2,[r6,#CONFIG_ROWS/8+1]
	b 2f
1:	add r3,r3,r1
2:	sub r2,r2,#1
	bgte 1b				; r3 is the index
	mov r2,#0
3:	add r2,r2,r1
	sub r0,r0,#1
	bgt 3b
	strd r2,[r6,#CONFIG_SIZE/8]
4:	nop				; a branch to the next step would seem a call
	end_step __eze_start_stock_loader
