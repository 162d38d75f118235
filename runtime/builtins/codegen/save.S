; __eze_save_N stores N pairs from r4 up at sp+8, and writes no register.
; Objects of release 70ec47d call it.
#include "routine.inc"

	.text
	routine __eze_save_4
	strd r10,[sp,#4]
	end __eze_save_4
	routine __eze_save_3
	strd r8,[sp,#3]
	end __eze_save_3
	routine __eze_save_2
	strd r6,[sp,#2]
	strd r4,[sp,#1]
	rts
	end __eze_save_2
