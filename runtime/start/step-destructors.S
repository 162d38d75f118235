// Start-up step for a program that has destructors.

	.section .eze.start.40,"ax",@progbits
	.balign 2
	.global __eze_run_dtors
	.type __eze_run_dtors,@function
__eze_run_dtors:
	bl __eze_register_destructors
	.size __eze_run_dtors,.-__eze_run_dtors
