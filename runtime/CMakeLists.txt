# What programs link. The functions used below are in cmake/EzeSysroot.cmake.

if(TARGET eze-cc)
  include(EzeSysroot)
  add_subdirectory(libc)
  add_subdirectory(builtins)
  add_subdirectory(start)
  add_subdirectory(core)
  add_subdirectory(esdk/lib)
  add_subdirectory(esdk/scripts)
endif()

add_subdirectory(host)
add_subdirectory(esdk/hal)
