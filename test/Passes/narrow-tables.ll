; RUN: %llc -stop-after=eze-narrow-tables %s -o - | FileCheck %s

; CHECK: @bytes = internal constant [3 x i8]
@bytes = internal constant [3 x i32] [i32 1, i32 255, i32 3]
; CHECK: @halves = internal constant [3 x i16]
@halves = internal constant [3 x i32] [i32 1, i32 256, i32 3]
; CHECK: @signed = internal constant [4 x i8]
@signed = internal constant [4 x i32] [i32 -1, i32 2, i32 3, i32 -128]
; CHECK: @short_signed = internal constant [2 x i32]
@short_signed = internal constant [2 x i32] [i32 -1, i32 2]
; CHECK: @words = internal constant [2 x i32]
@words = internal constant [2 x i32] [i32 1, i32 65536]
; CHECK: @public = constant [2 x i32]
@public = constant [2 x i32] [i32 1, i32 2]
; CHECK: @written = internal global [2 x i32]
@written = internal global [2 x i32] [i32 1, i32 2]
; CHECK: @escapes = internal constant [2 x i32]
@escapes = internal constant [2 x i32] [i32 1, i32 2]
; CHECK: @volatile = internal constant [2 x i32]
@volatile = internal constant [2 x i32] [i32 1, i32 2]
; CHECK: @for_speed = internal constant [2 x i32]
@for_speed = internal constant [2 x i32] [i32 1, i32 2]

; CHECK-LABEL: @read_signed(
; CHECK: sext i8

define i32 @read_bytes(i32 %i) minsize {
  %at = getelementptr inbounds i32, ptr @bytes, i32 %i
  %r = load i32, ptr %at
  ret i32 %r
}

define i32 @read_halves(i32 %i) minsize {
  %at = getelementptr inbounds i32, ptr @halves, i32 %i
  %r = load i32, ptr %at
  ret i32 %r
}

define i32 @read_signed(i32 %i) minsize {
  %at = getelementptr inbounds i32, ptr @signed, i32 %i
  %r = load i32, ptr %at
  ret i32 %r
}

define i32 @read_short_signed(i32 %i) minsize {
  %at = getelementptr inbounds i32, ptr @short_signed, i32 %i
  %r = load i32, ptr %at
  ret i32 %r
}

define i32 @read_words(i32 %i) minsize {
  %at = getelementptr inbounds i32, ptr @words, i32 %i
  %r = load i32, ptr %at
  ret i32 %r
}

define i32 @read_public(i32 %i) minsize {
  %at = getelementptr inbounds i32, ptr @public, i32 %i
  %r = load i32, ptr %at
  ret i32 %r
}

define i32 @read_written(i32 %i) minsize {
  %at = getelementptr inbounds i32, ptr @written, i32 %i
  %r = load i32, ptr %at
  ret i32 %r
}

define i32 @read_escapes(i32 %i) minsize {
  %at = getelementptr inbounds i32, ptr @escapes, i32 %i
  %r = ptrtoint ptr %at to i32
  ret i32 %r
}

define i32 @read_volatile(i32 %i) minsize {
  %at = getelementptr inbounds i32, ptr @volatile, i32 %i
  %r = load volatile i32, ptr %at
  ret i32 %r
}

define i32 @read_for_speed(i32 %i) {
  %at = getelementptr inbounds i32, ptr @for_speed, i32 %i
  %r = load i32, ptr %at
  ret i32 %r
}
