// Channels; channel.c explains them.

#include "routine.h"

// The words of ez_channel.
#define ARRIVED 0
#define FREED 1
#define SENT 2
#define RECEIVED 3
#define ITEM_SIZE 4
#define BUFFER_SIZE 5
#define PUT 6
#define TAKE 7
#define RECEIVER 8
#define SENDER 9
#define BUFFER 40

routine ez_channel_connect
	str r1,[r0,#RECEIVER]
	movfs r2,coreid
	lsl r2,r2,#20
	orr r0,r0,r2
	str r0,[r1,#SENDER]
	rts
done ez_channel_connect

// Turns the offset in r1 into the next one. Loads the item's size into r2.
	.type advance,@function
advance:
	.cfi_startproc
	ldrd r2,[r4,#ITEM_SIZE/2]
	add r1,r1,r2
	sub r3,r1,r3
	moveq r1,r3
	rts
done advance

// These keep the channel in r4, the item in r5 and the return address in r16.
	.macro enter
	save_r4_r5
	park_lr r16
	mov r4,r0
	mov r5,r1
	.endm

routine ez_channel_send
	enter
	ldr r1,[r4,#SENT]
	lsr r1,r1,#1
	ldr r2,[r4,#BUFFER_SIZE]
	sub r1,r1,r2
	lsl r1,r1,#1
	sub r0,r4,#-4*FREED
	bl ez_wait
	ldr r0,[r4,#RECEIVER]
	ldr r1,[r4,#PUT]
	add r0,r0,r1
	add r0,r0,#BUFFER
	bl advance
	str r1,[r4,#PUT]
	mov r1,r5
	lsl r5,r2,#1
	bl ez_copy
	ldr r1,[r4,#SENT]
	add r1,r1,r5
	mov r0,r4
	mov lr,r16
	ldrd r4,[sp]
	b 1f
done ez_channel_send

routine ez_channel_close
	ldr r1,[r0,#SENT]
	mov r2,#1
	eor r1,r1,r2
1:	str r1,[r0,#SENT]
	ldr r0,[r0,#RECEIVER]
	b ez_wake
done ez_channel_close

routine ez_channel_receive
	enter
	ldr r1,[r4,#RECEIVED]
	bl ez_wait
	ldr r2,[r4,#ARRIVED]
	eor r0,r1,r2
	sub r0,r0,#1
	bne 1f
	str r2,[r4,#RECEIVED]
	b 2f
1:	mov r0,r5
	ldr r1,[r4,#TAKE]
	add r5,r4,r1
	bl advance
	str r1,[r4,#TAKE]
	add r1,r5,#BUFFER
	lsl r5,r2,#1
	bl ez_copy
	ldr r1,[r4,#RECEIVED]
	add r1,r1,r5
	str r1,[r4,#RECEIVED]
	lsr r1,r1,#1
	lsl r1,r1,#1
	ldr r0,[r4,#SENDER]
	sub r0,r0,#-4*FREED
	bl ez_wake
	mov r0,#1
2:	ldrd r4,[sp]
	jr r16
done ez_channel_receive

routine ez_select
	save_r4_r5
	park_lr ip
	gid
	b 2f
1:	bl ez_sleep
2:	mov r3,r1			// cases left to try
3:	sub r3,r3,#1
	blt 1b
	add r2,r2,#1
	sub r4,r2,r1
	blt 4f
	mov r2,#0
4:	lsl r4,r2,#3
	ldrd r4,[r0,r4]			// channel, operation
	sub r4,r4,#0
	beq 3b
	sub r5,r5,#0
	bne 5f
	ldr r5,[r4,#ARRIVED]
	ldr r4,[r4,#RECEIVED]
	b 6f
5:	ldr r5,[r4,#SENT]
	ldr r16,[r4,#FREED]
	sub r5,r5,r16
	lsr r5,r5,#1
	ldr r4,[r4,#BUFFER_SIZE]
6:	sub r4,r4,r5
	beq 3b
	gie
	mov r0,r2
	ldrd r4,[sp]
	jr ip
done ez_select
