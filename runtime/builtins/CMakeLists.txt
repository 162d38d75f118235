# libbuiltins.a: the arithmetic that the chip lacks.

file(GLOB sources CONFIGURE_DEPENDS */*.c */*.S)
# The prefix is libgcc's, by which the eSDK's linker scripts place members.
eze_sysroot_library(builtins SOURCES ${sources} PREFIX _
  FLAGS -ffreestanding -ffp-contract=off -I${CMAKE_CURRENT_SOURCE_DIR})
