// Makes a return from main call exit, for a program that has work to do there.

	.section .eze.start.80,"ax",@progbits
	.balign 2
	.global __eze_return_to_exit
	.type __eze_return_to_exit,@function
__eze_return_to_exit:
	b exit
	.size __eze_return_to_exit,.-__eze_return_to_exit
