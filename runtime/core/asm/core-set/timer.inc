// The timers. Timer 0 is 4, and timer 1 is 8.

routine ez_timer_wait
	park_lr ip
	bl .Lez_timer_set
	mov r1,#1			// the clock
	bl .Lez_timer_start
1:	sub r0,r2,#-4
	bl .Lez_timer_get
	sub r0,r0,#0
	bne 1b
	jr ip
done ez_timer_wait

routine ez_timer_set
	add r2,r0,#-4
	bne 1f
	movts ctimer0,r1
	b .Lreturn
1:	movts ctimer1,r1
	b .Lreturn
done ez_timer_set

routine ez_timer_stop
	mov r1,#0
done ez_timer_stop

routine ez_timer_start
	mov r2,#15
	eor r1,r1,r2
	lsl r1,r1,r0
	lsl r2,r2,r0
	movfs r3,config
	orr r3,r3,r2
	eor r3,r3,r1
	movts config,r3
done ez_timer_start

// Leaves the timer less 4 in r2.
routine ez_timer_get
	add r2,r0,#-4
	movfs r0,ctimer0
	beq .Lreturn
	movfs r0,ctimer1
	b .Lreturn
done ez_timer_get
