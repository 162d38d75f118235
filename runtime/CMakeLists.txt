# What programs link. The functions used below are in cmake/EzeSysroot.cmake.

if(TARGET eze-cc)
  include(EzeSysroot)
  add_subdirectory(start)
  add_subdirectory(core)
endif()
