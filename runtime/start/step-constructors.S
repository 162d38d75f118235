// Start-up step for a program that has constructors.

	.section .eze.start.50,"ax",@progbits
	.balign 2
	.global __eze_run_ctors
	.type __eze_run_ctors,@function
__eze_run_ctors:
	bl __eze_call_constructors
	.size __eze_run_ctors,.-__eze_run_ctors
