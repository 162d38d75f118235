// The start-up step that makes a return from main call exit.

#include "function.inc"

	.section .eze.start.80,"ax",@progbits
function __eze_return_to_exit
	b exit
end_function __eze_return_to_exit
