// Waking a core that sleeps on a word.

#include "routine.h"

// Changes only r0, r1 and r2.
routine ez_wake
	str r1,[r0]
	lsr r0,r0,#20
	mov r1,#0x200			// the user interrupt
	b ez_irq_set
done ez_wake
