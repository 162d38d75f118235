; Where the dialects of GNU as differ from each other, or from arithmetic.

; RUN: eze-cc -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
; RUN: %python %S/Inputs/check-encodings.py %s %t.o
; RUN: not eze-cc -c -Wa,--fatal-warnings %s -o %t.o

	ldr r9,[r1,#-1+2]		; 200024cc
; CHECK: :[[@LINE-1]]:13: warning: GNU as reads -a+b here as -(a+b)
	ldr r9,[r1,#-(1+2)]		; 210025cc
	ldr r9,[r1,#-1*3]		; 210025cc

	mov fp,r0			; 200260ef
	mov r11,r0			; 200260ef
; CHECK: :[[@LINE-1]]:6: warning: this file names both fp and r11
	mov r11,fp			; 24026cef
