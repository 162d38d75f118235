; A misaligned access faults, so the last one may not overlap the others.
; RUN: %llc %s -o - | FileCheck %s --implicit-check-not=ldr --implicit-check-not=str

; CHECK-LABEL: copy:
; CHECK-DAG: ldrh {{.*}}[r1]
; CHECK-DAG: ldrb {{.*}}[r1,#2]
; CHECK-DAG: strh {{.*}}[r0]
; CHECK-DAG: strb {{.*}}[r0,#2]
define void @copy(ptr %to, ptr %from) {
  call void @llvm.memcpy(ptr align 4 %to, ptr align 2 %from, i32 3, i1 false)
  ret void
}
