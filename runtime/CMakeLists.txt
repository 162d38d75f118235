# What programs link. The functions used below are in cmake/EzeSysroot.cmake.

if(TARGET eze-cc)
  include(EzeSysroot)
  # These come before Clang's own headers.
  foreach(header c++/__atomic/atomic_flag.h c++/__config_site epiphany_intrinsics.h
      eze-atomic-flag.h stdatomic.h stdint.h)
    configure_file(compiler/${header} ${EZE_SYSROOT}/compiler/${header} COPYONLY)
  endforeach()
  add_subdirectory(libc)
  add_subdirectory(builtins)
  add_subdirectory(sanitizer)
  add_subdirectory(start)
  add_subdirectory(core)
  add_subdirectory(esdk/lib)
  add_subdirectory(esdk/scripts)
endif()

add_subdirectory(host)
add_subdirectory(esdk/hal)
