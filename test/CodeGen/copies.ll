; RUN: %llc %s -o - | FileCheck %s

; A word is never built from bytes just to be stored.
; CHECK-LABEL: from_bytes:
; CHECK-NOT: ldrb
; CHECK:     memcpy
define void @from_bytes(ptr %to, ptr %from) minsize {
  call void @llvm.memcpy(ptr align 8 %to, ptr align 1 %from, i32 12, i1 false)
  ret void
}

; CHECK-LABEL: to_local:
; CHECK-NOT: ldrb
; CHECK:     memcpy
define void @to_local(ptr %from) minsize {
  %local = alloca [12 x i8], align 1
  call void @llvm.memcpy(ptr align 1 %local, ptr align 1 %from, i32 12, i1 false)
  call void @use(ptr %local)
  ret void
}

; CHECK-LABEL: from_words:
; CHECK-COUNT-3: ldr r
; CHECK-NOT: memcpy
define void @from_words(ptr %to, ptr %from) minsize {
  call void @llvm.memcpy(ptr align 4 %to, ptr align 4 %from, i32 12, i1 false)
  ret void
}

declare void @use(ptr)
