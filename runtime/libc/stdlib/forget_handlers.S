// The start-up step that has each start begin with no exit handlers.

#include "function.inc"

	.section .eze.start.30,"ax",@progbits
function __eze_forget_handlers
	bl __libc_forget_handlers
end_function __eze_forget_handlers
