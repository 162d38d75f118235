// The core set. It is one file so that its routines can share a return: rts is
// 4 bytes, and a branch to the one in the middle is 2.

#include "routine.h"

// It reads this by its address, which the link would not notice.
	.global ez_config

#include "core-set/barrier.inc"

#include "core-set/copy.inc"

#include "core-set/address.inc"

#include "core-set/irq.inc"

#include "core-set/registers.inc"

#include "core-set/mutex.inc"

#include "core-set/timer.inc"

#include "core-set/dma.inc"
