// Structs and unions have GCC's layout, in C and in C++.
// RUN: eze-cc -fsyntax-only %s
// RUN: eze-cc -fsyntax-only -x c++ %s
// RUN: %if gnu-gcc %{ epiphany-elf-gcc -fsyntax-only %s %}

// clang-format off
#ifdef __cplusplus
#define _Static_assert static_assert
#endif
#define LAYOUT(name, size, align, ...)                                         \
  typedef __VA_ARGS__ name;                                                    \
  _Static_assert(sizeof(name) == size && __alignof__(name) == align, #name)
#define AT(name, member, offset)                                               \
  _Static_assert(__builtin_offsetof(name, member) == offset, #name)
#define PACKED __attribute__((packed))
#define ALIGNED(n) __attribute__((aligned(n)))

// How far the members reach sets the alignment.
LAYOUT(one_byte, 1, 1, struct { char a; });
LAYOUT(three_bytes, 3, 1, struct { char a, b, c; });
LAYOUT(padded_to_four, 4, 2, struct { short a; char b; });
LAYOUT(reaching_four, 4, 4, struct { char a; short b; });
LAYOUT(five_bytes, 8, 8, struct { char a[5]; });
LAYOUT(three_words, 16, 8, struct { int a, b, c; });
LAYOUT(wide_union, 8, 8, union { char a[6]; short b; });
LAYOUT(flexible, 8, 8, struct { char a; char b[]; });
LAYOUT(nested, 24, 8, struct { char a; three_words b; });
AT(nested, b, 8);

// Arrays of words start at multiples of 8.
LAYOUT(one_word_array, 8, 8, struct { int a[1]; });
LAYOUT(floats, 24, 8, struct { int a; float b[3]; });
AT(floats, b, 8);
LAYOUT(struct_array, 16, 8, struct { int a; reaching_four b[2]; });
AT(struct_array, b, 8);
LAYOUT(short_array, 8, 8, struct { short a; short b[2]; });
AT(short_array, b, 2);
LAYOUT(own_alignment, 16, 8, struct { int a; int b[3] ALIGNED(4); });
AT(own_alignment, b, 4);
LAYOUT(weaker_alignment, 16, 8, struct { int a; int b[2] ALIGNED(2); });
AT(weaker_alignment, b, 8);

// An element's own alignment is forgotten if its registers need as much.
LAYOUT(complex_element, 8, 4, struct PACKED ALIGNED(4) { _Complex float a; });
LAYOUT(of_complex, 16, 8, struct { int a; complex_element b[1]; });
AT(of_complex, b, 8);
LAYOUT(word_element, 4, 4, struct ALIGNED(4) { int a; });
LAYOUT(of_word, 16, 8, struct { int a; word_element b[2]; });
AT(of_word, b, 8);
LAYOUT(odd_element, 4, 4, struct ALIGNED(4) { char a[3]; });
LAYOUT(of_odd, 16, 8, struct { int a; odd_element b[2]; });
AT(of_odd, b, 4);

// Bit-fields count to the bit.
LAYOUT(bits_24, 3, 1, struct { char a : 8, b : 8, c : 8; });
LAYOUT(bits_31, 4, 2, struct { short a : 16, b : 15; });
LAYOUT(bits_32, 4, 4, struct { short a : 16, b : 16; });
LAYOUT(bits_33, 8, 8, struct { short a : 16, b : 16, c : 1; });
LAYOUT(unnamed_bits, 2, 1, struct { char a; int : 3; });
LAYOUT(zero_width, 8, 8, struct { char a; int : 0; char b; });
AT(zero_width, b, 4);

LAYOUT(packed, 12, 1, struct PACKED { int a; int b[2]; });
LAYOUT(packed_aligned, 12, 4, struct PACKED ALIGNED(4) { int a, b, c; });
LAYOUT(only_aligned, 16, 8, struct ALIGNED(4) { int a, b, c; });
LAYOUT(over_aligned, 16, 16, struct ALIGNED(16) { char a; });

#pragma pack(push, 4)
LAYOUT(pack_4, 12, 4, struct { int a; int b[2]; });
LAYOUT(pack_4_bytes, 8, 4, struct { char a[5]; });
#pragma pack(2)
LAYOUT(pack_2, 4, 2, struct { char a, b, c; });
#pragma pack(1)
LAYOUT(pack_1, 5, 1, struct { char a; int b; });
#pragma pack(pop)
LAYOUT(of_pack_4, 32, 8, struct { int a; pack_4 b[2]; });
AT(of_pack_4, b, 8);
