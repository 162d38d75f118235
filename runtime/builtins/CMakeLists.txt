# libbuiltins.a: the arithmetic that the chip lacks.

# The eSDK's linker scripts can send members with libgcc's prefix to the DRAM.
# These helpers must stay on the core: most stand for code that GCC has inline.
file(GLOB helpers CONFIGURE_DEPENDS codegen/*.S)
eze_target_objects(helper-objects SOURCES ${helpers} PREFIX eze_
  FLAGS -I${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB sources CONFIGURE_DEPENDS */*.c */*.S)
list(REMOVE_ITEM sources ${helpers})
eze_sysroot_library(builtins OBJECTS ${helper-objects} SOURCES ${sources} PREFIX _
  FLAGS -ffreestanding -ffp-contract=off -I${CMAKE_CURRENT_SOURCE_DIR})
