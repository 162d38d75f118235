// The start-up step that the linker asks for when there are destructors.

#include "function.inc"

	.section .eze.start.40,"ax",@progbits
function __eze_run_dtors
	bl __libc_register_destructors
end_function __eze_run_dtors
