; RUN: rm -f %t.o
; RUN: not eze-cc -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:
; RUN: not ls %t.o

; GNU as truncates these four silently.
mov r0,#-1
; CHECK: errors.s:[[@LINE-1]]:8: error: immediate -1 is out of range (0 to 65535); %low() and %high()
movt r0,#65536
; CHECK: :[[@LINE-1]]:9: error: immediate 65536 is out of range (0 to 65535)
add r0,r0,#-1025
; CHECK: :[[@LINE-1]]:11: error: immediate -1025 is out of range (-1024 to 1023)
b 3
; CHECK: :[[@LINE-1]]:3: error: branch offset 3 is odd

sub r0,r0,#1024
; CHECK: :[[@LINE-1]]:11: error: immediate 1024 is out of range (-1024 to 1023)
ldrd r0,[r2,#2048]
; CHECK: :[[@LINE-1]]:13: error: displacement 2048 is out of range (-2047 to 2047)
str r0,[r2],#-2048
; CHECK: :[[@LINE-1]]:13: error: displacement -2048 is out of range
ldr r0,[r2,#-0x80000000]
; CHECK: :[[@LINE-1]]:12: error: displacement -2147483648 is out of range
lsl r0,r0,#32
; CHECK: :[[@LINE-1]]:11: error: shift count 32 is out of range (0 to 31)
trap 64
; CHECK: :[[@LINE-1]]:6: error: trap number 64 is out of range (0 to 63)
bl 16777216
; CHECK: :[[@LINE-1]]:4: error: branch offset 16777216 is out of range (-16777216 to 16777214)
movfs r0,#256
; CHECK: :[[@LINE-1]]:10: error: special register 256 is out of range

add.s r0,r0,#4
; CHECK: :[[@LINE-1]]:13: error: immediate 4 is out of range (-4 to 3)
mov.b r8,#1
; CHECK: :[[@LINE-1]]:1: error: the 16-bit form needs registers r0 to r7
movt.s r0,#1
; CHECK: :[[@LINE-1]]:1: error: this instruction has no 16-bit form
nop.l
; CHECK: :[[@LINE-1]]:1: error: this instruction has no 32-bit form

ldrd r1,[r2]
; CHECK: :[[@LINE-1]]:6: error: ldrd and strd need an even register
ldrd r0,[r1],#1
; CHECK: :[[@LINE-1]]:1: error: a post-modify load cannot load its own base register
ldr r3,[r3],r0
; CHECK: :[[@LINE-1]]:1: error: a post-modify load cannot load its own base register
testset r0,[r1,-r2]
; CHECK: :[[@LINE-1]]:16: error: invalid operand for 'testset'
and r0,r0,#1
; CHECK: :[[@LINE-1]]:11: error: invalid operand for 'and'
mov r64,r0
; CHECK: :[[@LINE-1]]:5: error: invalid operand for 'mov'
add r0,r1
; CHECK: :[[@LINE-1]]:1: error: too few operands for 'add'
ldr r0,[r1
; CHECK: :[[@LINE-1]]:11: error: expected ']'
ldr r0,[5]
; CHECK: :[[@LINE-1]]:9: error: expected a register, r0 to r63
movts r0,config
; CHECK: :[[@LINE-1]]:7: error: expected a special register
add r0,r0,%low(x)
; CHECK: :[[@LINE-1]]:11: error: %low and %high need a 32-bit mov or movt
mov r0,%middle(x)
; CHECK: :[[@LINE-1]]:8: error: expected %low or %high
mov r0,%high(1.5)
; CHECK: :[[@LINE-1]]:14: error: a float needs the prefix 0f
mov r0,#1.5
; CHECK: :[[@LINE-1]]:9: error: a float needs the prefix 0f
fmull r0,r0,r0
; CHECK: :[[@LINE-1]]:1: error: unknown instruction 'fmull', did you mean: fmul
