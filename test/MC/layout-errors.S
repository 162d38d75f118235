// Faults that show only once the labels have their places. The messages follow
// the preprocessor's line markers.

// RUN: not eze-cc -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

#define FAR 300

1:	b.s 2f
// CHECK: layout-errors.S:[[@LINE-1]]:{{[0-9]+}}: error: branch offset 318 is out of range (-256 to 254)
	add r0,r0,(2f-1b)*4
// CHECK: layout-errors.S:[[@LINE-1]]:{{[0-9]+}}: error: immediate 1272 is out of range (-1024 to 1023)
	b 2f+1
// CHECK: layout-errors.S:[[@LINE-1]]:{{[0-9]+}}: error: branch offset 313 is odd
	mov r0,later
// CHECK: layout-errors.S:[[@LINE-1]]:{{[0-9]+}}: error: immediate 65536 is out of range
	lsl r0,r0,undefined
// CHECK: layout-errors.S:[[@LINE-1]]:{{[0-9]+}}: error: expected a constant
	.byte 2f-1b, 0
// CHECK: layout-errors.S:[[@LINE-1]]:{{[0-9]+}}: error: value 318 does not fit in 8 bits
	.space FAR
2:
	.set later,65536
