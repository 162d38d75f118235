/* e-lib: shorthands for attributes. */

#ifndef E_COMMON_H
#define E_COMMON_H

#define ALIGN(x) __attribute__((aligned(x)))
#define PACKED __attribute__((packed))
#define SECTION(x) __attribute__((section(x)))

#endif
