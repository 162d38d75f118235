// Sleeping without missing an interrupt.

#include "routine.h"

// Keeps every register. Nothing can get between an aligned gie and its idle.
	.balign 8
routine ez_sleep
	gie
	idle
	gid
	rts
done ez_sleep
