// Mutexes.

routine ez_mutex_lock
	mov r2,#0
1:	mov r1,r0
	testset r1,[r0,r2]
	sub r1,r1,#0
	bne 1b
	b .Lreturn
done ez_mutex_lock

routine ez_mutex_trylock
	mov r1,#0
	testset r0,[r0,r1]
	b .Lreturn
done ez_mutex_trylock

routine ez_mutex_unlock
	mov r1,#0
	str r1,[r0]
	b .Lreturn
done ez_mutex_unlock
