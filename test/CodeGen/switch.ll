; RUN: %llc -mattr=+small16,+whole-program %s -o - | FileCheck %s --check-prefix=HALF
; RUN: %llc -mattr=+small16 %s -o - | FileCheck %s --check-prefix=WORD

; HALF:         ldrh
; HALF:         jr
; HALF-COUNT-6: {{.(short|hword|2byte)}} .LBB
; WORD-COUNT-6: {{.(long|word|4byte)}} .LBB
define void @dispatch(i32 %x, ptr %p) optsize {
  switch i32 %x, label %done [
    i32 0, label %a
    i32 1, label %b
    i32 2, label %c
    i32 3, label %d
    i32 4, label %a
    i32 5, label %c
  ]
a:
  store volatile i32 1, ptr %p
  br label %b
b:
  store volatile i32 2, ptr %p
  br label %c
c:
  store volatile i32 3, ptr %p
  br label %d
d:
  store volatile i32 4, ptr %p
  br label %done
done:
  ret void
}
