// A handler saves only what libc's memcpy writes, but all for a memcpy from elsewhere.
// RUN: eze-cc %s -o %t && eze-objdump --disassemble=handler %t | not grep r20
// RUN: printf '.global memcpy\nmemcpy: mov r20,#0\nrts\n' > %t.s
// RUN: eze-cc %s %t.s -o %t && eze-objdump --disassemble=handler %t | grep r20

// They write what ABI/Helpers.h says, and no more.
// RUN: eze-cc %s -Wl,-u,memmove,-u,memset -o %t
// DEFINE: %{list} = eze-objdump --no-show-raw-insn --no-addresses %t --disassemble
// RUN: %{list}=memcpy > %t.s && %{list}=memmove >> %t.s && grep ldrb %t.s
// RUN: not grep -P '^\s+(?!str|b|rts)\w+\s+(?!r[123],|r12,)\S|\[r0\],' %t.s
// RUN: %{list}=memset | not grep -P '^\s+(?!str|b|rts)\w+\s+(?!r2,)\S|\],'
#include <string.h>

char to[100], from[100];
volatile int size;

__attribute__((interrupt("timer0"))) void handler(void) {
  memcpy(to, from, size);
}

int main(void) {}
