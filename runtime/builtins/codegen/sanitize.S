; Does nothing. The simulator watches for it, as lib/ABI/Sanitizers.h says.
#include "routine.inc"

	.text
	routine __eze_sanitize
	rts
	end __eze_sanitize
