; RUN: eze-cc -c %s -o %t.o
; RUN: eze-objdump -dr %t.o | FileCheck %s --match-full-lines
; RUN: eze-objdump -D %t.o | FileCheck %s --check-prefix=ALL
; RUN: eze-objdump -x %t.o | FileCheck %s --check-prefix=HEADERS
; RUN: eze-objdump --disassemble=_Z1gv -C --no-show-raw-insn --no-addresses %t.o \
; RUN:   | FileCheck %s --check-prefix=ONE
; RUN: eze-objdump -d --start-address=6 --stop-address=0xa %t.o \
; RUN:   | FileCheck %s --check-prefix=RANGE

; CHECK:      Disassembly of section .text:
; CHECK-EMPTY:
; CHECK-NEXT: 00000000 <f>:
; CHECK-NEXT:  0: 000b 0002 mov r0,%low(word+2)
; CHECK-NEXT:     0: R_EPIPHANY_LOW .data+0x2
; CHECK-NEXT:  4: 0033 sub r0,r0,#0
; CHECK-NEXT:  6: ff10 bne 0x4 <f+0x4>
; CHECK-NEXT:  8: 01a2 nop
; CHECK-NEXT:  a: 00e8 0000 b outside
; CHECK-NEXT:     a: R_EPIPHANY_SIMM24 outside
; CHECK-EMPTY:
; CHECK-NEXT: 0000000e <_Z1gv>:
; CHECK-NEXT:  e: f9f0 bl 0x0 <f>
; CHECK-NEXT: 10: ffff ffff .byte 0xff,0xff,0xff,0xff
; CHECK-EMPTY:
; CHECK-NEXT: 00000014 <table>:
; CHECK-NEXT: 14: 01a2 03 .byte 0xa2,0x01,0x03
; CHECK-NOT:  {{.+}}

; ALL:      <table>:
; ALL-NEXT: nop
; ALL:      Disassembly of section .data:
; ALL:      gie
; ALL-NEXT: ...

; HEADERS:      file format elf32-epiphany
; HEADERS:      0 .text 00000017 00000000 00000000 {{[0-9a-f]+}} 2**1
; HEADERS-NEXT:   CONTENTS, ALLOC, LOAD, RELOC, READONLY, CODE
; HEADERS:      SYMBOL TABLE:
; HEADERS-DAG:  00000000 l F .text 0000000e f
; HEADERS-DAG:  0000000e w .text 00000000 _Z1gv
; HEADERS-DAG:  00000000 *UND* 00000000 outside
; HEADERS:      RELOCATION RECORDS FOR [.text]:

; ONE-NOT:  <f>:
; ONE:      {{^}}<g()>:
; ONE-NEXT: {{^}} bl 0x0 <f>
; ONE-NOT:  table

; RANGE:      00000006 <f+0x6>:
; RANGE-NEXT: bne
; RANGE-NEXT: nop
; RANGE-NOT:  outside

	.type f,@function
f:	mov r0,%low(word+2)
1:	sub r0,r0,#0
	bne 1b
	nop
	b outside
	.size f,.-f
	.weak _Z1gv
_Z1gv:	bl f
	.word -1
	.type table,@object
table:	.byte 0xa2,1,3

	.data
word:	.hword 0x0192
	.space 16
