// Each type travels in the form that GCC gives it.
// RUN: %ir -O0 %s | FileCheck %s

// clang-format off
#include <stdarg.h>
#define PASS(name, ...) typedef __VA_ARGS__ name##_t; name##_t name(name##_t x) { return x; }

// CHECK: i8 @byte(i8 %0)
PASS(byte, struct { char a; })
// CHECK: i32 @word(i32 %0)
PASS(word, struct { char a[4]; })
// CHECK: i64 @pair(i64 %0)
PASS(pair, struct { short a, b, c; })
// CHECK: i64 @real(i64 %0)
PASS(real, struct { double a; })
// CHECK: i32 @empty_array(i32 %0)
PASS(empty_array, struct { int a; char b[0]; })

// CHECK: void @empty(ptr {{.*}}sret{{.*}}, ptr {{.*}}byref
PASS(empty, struct {})
// CHECK: void @underaligned(ptr {{.*}}sret{{.*}}, ptr {{.*}}byref
PASS(underaligned, struct { char a, b; })
// CHECK: void @odd_member(ptr {{.*}}sret{{.*}}, ptr {{.*}}byref
PASS(odd_member, union { char a[3]; int b; })
// CHECK: void @flexible(ptr {{.*}}sret{{.*}}, ptr {{.*}}byref
PASS(flexible, struct { char a; char b[]; })
// CHECK: void @one_element(ptr {{.*}}sret{{.*}}, ptr {{.*}}byref
PASS(one_element, struct { underaligned_t a[1]; short b; })

// CHECK: { float, float } @complex_float(float {{.*}}, float
PASS(complex_float, _Complex float)
// CHECK: void @complex_double(ptr {{.*}}sret{{.*}}, double {{.*}}, double
PASS(complex_double, _Complex double)
// CHECK: i32 @complex_short(i32 {{(noundef )?}}%0)
PASS(complex_short, _Complex short)
// CHECK: void @wrapped_complex(ptr {{.*}}sret{{.*}}, i64 %1, i64 %2)
PASS(wrapped_complex, struct { _Complex double a; })
// CHECK: void @unaligned_complex(ptr {{.*}}sret{{.*}}, ptr {{.*}}byref
PASS(unaligned_complex, struct __attribute__((packed, aligned(4))) {
  struct __attribute__((packed)) { _Complex float a; } a;
})
// CHECK: i64 @vector(i64 {{(noundef )?}}%0)
PASS(vector, float __attribute__((vector_size(8))))
// CHECK: void @wide_vector(ptr {{.*}}sret{{.*}}, i64 {{.*}}, i64
PASS(wide_vector, int __attribute__((vector_size(16))))
// CHECK: signext i16 @narrow(i16 noundef signext %0)
PASS(narrow, short)

struct big { int a, b, c; };
void take(struct big, ...);

// Only the unnamed argument is copied by the caller.
// CHECK-LABEL: @call(
// CHECK: call void @llvm.memcpy{{.*}}(ptr align 8 [[COPY:%[0-9]+]], ptr align 8 @original
// CHECK-NEXT: @take(ptr {{.*}}byref(%struct.big) align 8 @original, ptr {{.*}}[[COPY]])
struct big original;
void call(void) { take(original, original); }

// CHECK-LABEL: @next_pair(
// CHECK: @llvm.ptrmask{{.*}}, i32 -8)
pair_t next_pair(va_list list) { return va_arg(list, pair_t); }
