// Start-up step for a program that has constructors.

#include "steps.inc"

	.global __eze_run_ctors
	step 50, __eze_run_ctors
	bl __eze_call_constructors
	end_step __eze_run_ctors
