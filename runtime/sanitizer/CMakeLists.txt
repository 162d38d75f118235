# libasan.a: the heap of a program that is built with -fsanitize=address.
eze_sysroot_library(asan SOURCES heap.c PREFIX asan-
  FLAGS -D_COMPILING_NEWLIB -D_GNU_SOURCE -fno-builtin -fno-strict-aliasing -I${CMAKE_CURRENT_SOURCE_DIR}/../libc
    -I${CMAKE_CURRENT_SOURCE_DIR}/../builtins)
